#include "ArcRing.h"

#include <QPainter>

namespace tercet {

constexpr qreal degreesBetweenArcs = 22;

ArcRing::ArcRing(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &ArcRing::changed, this, [this] { update(); });
}

void ArcRing::paint(QPainter *painter)
{
    const qreal thick = width() / 9;
    const QRectF circle = boundingRect().adjusted(thick / 2, thick / 2, -thick / 2, -thick / 2);
    const auto count = static_cast<qreal>(m_arcs.size());
    const qreal gap = count > 1 ? degreesBetweenArcs : 0;
    const qreal span = 360 / count - gap;
    painter->setRenderHint(QPainter::Antialiasing);
    for (int place = 0; place < m_arcs.size(); ++place) {
        const auto draw = [&](const QColor &color, qreal stroke, qreal share) {
            const qreal start = 90 - 360 * place / count - gap / 2;
            painter->setPen(QPen(color, stroke, Qt::SolidLine, Qt::RoundCap));
            painter->drawArc(circle, qRound(16 * start), qRound(-16 * span * share));
        };
        const qreal share = m_arcs[place].isEmpty() ? 0 : std::min(m_sweep * count - place, 1.0);
        if (share < 1)
            draw(m_track, thick / 2, 1);
        if (share > 0)
            draw(QColor::fromString(m_arcs[place]), m_thin.value(place) ? thick / 2 : thick, share);
    }
}

} // namespace tercet
