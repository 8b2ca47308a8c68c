#pragma once

#include <QPainter>
#include <QQuickPaintedItem>

namespace tercet {

/// A share of a circle, clockwise from the top.
class ProgressArc : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(qreal share MEMBER m_share NOTIFY changed FINAL)

public:
    explicit ProgressArc(QQuickItem *parent = nullptr) : QQuickPaintedItem(parent)
    {
        connect(this, &ProgressArc::changed, this, [this] { update(); });
    }

    void paint(QPainter *painter) override
    {
        const qreal half = width() / 30;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(m_color, 2 * half, Qt::SolidLine, Qt::RoundCap));
        painter->drawArc(boundingRect().adjusted(half, half, -half, -half), 90 * 16,
                         qRound(-360 * 16 * m_share));
    }

signals:
    void changed();

private:
    QColor m_color;
    qreal m_share = 0;
};

} // namespace tercet
