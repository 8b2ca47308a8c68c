#pragma once

#include <QObject>
#include <QRectF>
#include <QTransform>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Fits a board or a field into a view.
class Camera : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QSizeF viewSize READ viewSize WRITE setViewSize NOTIFY viewSizeChanged FINAL)
    Q_PROPERTY(QSizeF contentSize READ contentSize WRITE setContentSize NOTIFY moved FINAL)
    /// Where the content lies in the view.
    Q_PROPERTY(QRectF contentRect READ contentRect NOTIFY moved FINAL)
    /// Pixels for each of the content's units.
    Q_PROPERTY(qreal scale READ scale NOTIFY moved FINAL)

public:
    using QObject::QObject;

    QSizeF viewSize() const { return m_viewSize; }
    void setViewSize(QSizeF size);
    QSizeF contentSize() const { return m_contentSize; }
    void setContentSize(QSizeF size);
    /// Lets the content take a quarter turn where that shows it clearly larger.
    void setMayTurn(bool mayTurn);

    QRectF contentRect() const;
    qreal scale() const { return m_scale; }
    const QTransform &contentToView() const { return m_contentToView; }
    QPointF toContent(QPointF viewPoint) const;

signals:
    void viewSizeChanged();
    void moved();

private:
    void refit();

    QSizeF m_viewSize{1, 1};
    QSizeF m_contentSize{1, 1};
    bool m_mayTurn = false;
    qreal m_scale = 1;
    QTransform m_contentToView;
};

} // namespace tercet
