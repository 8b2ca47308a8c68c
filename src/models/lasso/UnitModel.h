#pragma once

#include "Camera.h"
#include "Gesture.h"
#include "World.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Lasso: the units, and what the player's gestures select. Points are in the view's pixels.
class UnitModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::Camera *camera READ camera CONSTANT FINAL)
    Q_PROPERTY(int unitCount READ unitCount NOTIFY unitsChanged FINAL)
    Q_PROPERTY(int selectedCount READ selectedCount NOTIFY unitsChanged FINAL)
    /// While this holds, the view must call advance() on each frame.
    Q_PROPERTY(bool running READ isRunning NOTIFY unitsChanged FINAL)
    Q_PROPERTY(bool pressed READ isPressed NOTIFY gestureChanged FINAL)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY gestureChanged FINAL)
    Q_PROPERTY(QRectF frame READ frame NOTIFY gestureChanged FINAL)

public:
    enum Device { Mouse, Finger };
    Q_ENUM(Device)

    explicit UnitModel(std::uint64_t seed, QObject *parent = nullptr);

    Camera *camera() { return &m_camera; }
    const lasso::World &world() const { return m_world; }
    const lasso::Selection &selection() const { return m_selection; }
    /// Where units are drawn, between two ticks. Gestures select what the player sees.
    const std::vector<lasso::Point> &shownPositions() const { return m_shown; }
    QPointF viewPosition(int unit) const;

    int unitCount() const { return m_world.unitCount(); }
    int selectedCount() const { return m_selection.count(); }
    bool isRunning() const { return !m_world.isAtRest(); }
    bool isPressed() const { return m_gesture.has_value(); }
    bool isDragging() const { return m_gesture && m_gesture->frame(); }
    QRectF frame() const;

    Q_INVOKABLE void open(const QString & /*mode*/) { abandon(); }
    Q_INVOKABLE void newSandbox(int units = tercet::lasso::sandboxUnits);
    Q_INVOKABLE void press(QPointF point, tercet::UnitModel::Device device);
    Q_INVOKABLE void dragTo(QPointF point);
    Q_INVOKABLE void release();
    /// Drops the gesture. The selection stands, and no order is given.
    Q_INVOKABLE void abandon();
    Q_INVOKABLE void sendTo(QPointF point);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void clearSelection();
    Q_INVOKABLE void advance(qreal seconds);

signals:
    void unitsChanged();
    void gestureChanged();
    void sent(QPointF target);

private:
    void scatter(int units);
    void send(lasso::Point target);
    lasso::Point toField(QPointF point) const;
    QPointF toView(lasso::Point point) const;

    Camera m_camera;
    Random m_random;
    lasso::World m_world;
    lasso::Selection m_selection;
    std::optional<lasso::Gesture> m_gesture;
    std::vector<lasso::Point> m_previous;
    std::vector<lasso::Point> m_shown;
    qreal m_ticksDue = 0;
    /// Until it is played with, the field takes the shape of the view.
    bool m_untouched = true;
};

} // namespace tercet
