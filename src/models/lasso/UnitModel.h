#pragma once

#include "Camera.h"
#include "DrillModel.h"
#include "Gesture.h"
#include "MatchModel.h"
#include "Playback.h"
#include "World.h"

#include <deque>

namespace tercet {

/// Lasso: the scene on screen, and what the player's gestures select. Points are in the view's
/// pixels.
class UnitModel : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(UnitModel)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(tercet::Camera *camera READ camera CONSTANT FINAL)
    Q_PROPERTY(tercet::MatchModel *match READ match CONSTANT FINAL)
    Q_PROPERTY(tercet::DrillModel *drill READ drill CONSTANT FINAL)
    Q_PROPERTY(Activity activity READ activity NOTIFY began FINAL)
    Q_PROPERTY(int unitCount READ unitCount NOTIFY began FINAL)
    Q_PROPERTY(int selectedCount READ selectedCount NOTIFY unitsChanged FINAL)
    /// While this holds, the view must call advance() on each frame.
    Q_PROPERTY(bool running READ isRunning NOTIFY unitsChanged FINAL)
    /// Orders can be given in a pause. A new match or drill waits for the player's first move.
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY unitsChanged FINAL)
    /// Of a match, from 0.5 to 2.
    Q_PROPERTY(qreal speed READ speed WRITE setSpeed NOTIFY unitsChanged FINAL)
    Q_PROPERTY(QRectF opponentsFrame READ opponentsFrame NOTIFY unitsChanged FINAL)
    Q_PROPERTY(bool pressed READ isPressed NOTIFY gestureChanged FINAL)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY gestureChanged FINAL)
    Q_PROPERTY(QRectF frame READ frame NOTIFY gestureChanged FINAL)

public:
    enum Activity { Sandbox, Skirmish, Drill };
    Q_ENUM(Activity)
    enum Device { Mouse, Finger };
    Q_ENUM(Device)
    enum Combine { Replace, Add, Remove };
    Q_ENUM(Combine)

    /// Where a unit fell, and how many ticks ago.
    struct Spark
    {
        lasso::Point position;
        int age = 0;
    };
    static constexpr int sparkTicks = 9;

    UnitModel(Session &session, std::uint64_t seed);
    ~UnitModel() override;

    Session *session() const { return &m_session; }
    Camera *camera() { return &m_camera; }
    MatchModel *match() { return &m_match; }
    DrillModel *drill() { return &m_drill; }
    Activity activity() const { return m_activity; }
    const lasso::World &world() const { return *m_world; }
    const lasso::Selection &selection() const { return m_selection; }
    lasso::Units shown() const { return m_playback.shown(); }
    const std::deque<Spark> &sparks() const { return m_sparks; }
    QPointF viewPosition(int unit) const;

    int unitCount() const { return shown().count(); }
    int selectedCount() const { return m_selection.count(); }
    bool isRunning() const { return !m_paused && !m_playback.scene().isAtRest(); }
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    qreal speed() const { return m_speed; }
    void setSpeed(qreal speed);
    QRectF opponentsFrame();
    bool isPressed() const { return m_gesture.has_value(); }
    bool isDragging() const { return m_gesture && m_gesture->frame(); }
    QRectF frame() const;

    /// "sandbox", "drill", or a mode of MatchModel::open().
    Q_INVOKABLE void open(const QString &mode);
    Q_INVOKABLE void playLevel(int level);
    /// The session's current match, paused.
    void showMatch();
    Q_INVOKABLE void newSandbox(int units = tercet::lasso::sandboxUnits);

    Q_INVOKABLE void press(QPointF point, tercet::UnitModel::Device device,
                           tercet::UnitModel::Combine combine = Replace);
    Q_INVOKABLE void dragTo(QPointF point);
    Q_INVOKABLE void release();
    /// Drops the gesture. The selection stands, and no order is given.
    Q_INVOKABLE void abandon();
    Q_INVOKABLE void sendTo(QPointF point);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void clearSelection();
    /// Of the outpost at this point, leaving `kept` of them behind.
    Q_INVOKABLE void selectGuards(QPointF point, int kept, tercet::UnitModel::Combine combine);
    /// Those that the outpost can spare without slowing down; all of them if it can spare none.
    Q_INVOKABLE void selectSpareGuards(QPointF point, tercet::UnitModel::Combine combine);
    /// Groups are numbered 1 to 9.
    Q_INVOKABLE void storeGroup(int group);
    Q_INVOKABLE void recallGroup(int group);
    Q_INVOKABLE void advance(qreal seconds);

signals:
    void began();
    void unitsChanged();
    void gestureChanged();
    void sent(QPointF target);
    /// An order in a match was aimed at open ground.
    void misdirected();

private:
    void begin(Activity activity, lasso::Scene &scene);
    void scatter(int units);
    void send(lasso::Point target);
    void afterTick();
    lasso::Point toField(QPointF point) const;
    QPointF toView(lasso::Point point) const;
    QRectF toView(std::optional<lasso::Frame> corners) const;

    Session &m_session;
    Random m_random;
    Camera m_camera;
    MatchModel m_match;
    DrillModel m_drill;
    std::optional<lasso::World> m_world;
    Activity m_activity = Sandbox;
    Playback m_playback;
    lasso::Selection m_selection;
    std::array<lasso::Selection, 9> m_groups;
    std::optional<lasso::Gesture> m_gesture;
    std::deque<Spark> m_sparks;
    bool m_paused = false;
    qreal m_speed = 1;
    /// Until it is played with, the Sandbox takes the shape of the view, and the others wait.
    bool m_untouched = true;
};

} // namespace tercet
