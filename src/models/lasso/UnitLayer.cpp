#include "UnitLayer.h"

#include <QPainter>
#include <QtMath>

namespace tercet {

namespace {

enum Picture { Plain, Selected, PictureCount };

// A selected unit wears a ring, so that it differs in shape and not only in colour.
constexpr qreal ringRadius = 1.2;
constexpr qreal ringWidth = 0.36;
constexpr qreal ringedCore = 0.8;
constexpr qreal smallestRadius = 0.75;

} // namespace

UnitLayer::UnitLayer(QQuickItem *parent) : SpriteLayer(parent)
{
    connect(this, &UnitLayer::colorsChanged, this, &SpriteLayer::lookChanged);
}

void UnitLayer::setGame(UnitModel *game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game;
    if (game)
        connect(game, &UnitModel::unitsChanged, this, &QQuickItem::update);
    update();
    emit gameChanged();
}

void UnitLayer::listSprites(std::vector<Sprite> &sprites) const
{
    for (int unit = 0; m_game && unit < m_game->unitCount(); ++unit)
        sprites.push_back(
            {m_game->viewPosition(unit), m_game->selection().contains(unit) ? Selected : Plain});
}

QImage UnitLayer::drawSheet(qreal scale) const
{
    const qreal radius = std::max(lasso::unitRadius * scale, smallestRadius);
    const int side = 2 * (qCeil(radius * (ringRadius + ringWidth / 2)) + 1);
    QImage sheet(side * PictureCount, side, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    {
        QPainter painter(&sheet);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto centreOf = [side](Picture picture) {
            return QPointF(static_cast<qreal>(picture) + 0.5, 0.5) * side;
        };
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_unitColor);
        painter.drawEllipse(centreOf(Plain), radius, radius);
        painter.drawEllipse(centreOf(Selected), radius * ringedCore, radius * ringedCore);
        painter.setPen(QPen(m_selectionColor, radius * ringWidth));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centreOf(Selected), radius * ringRadius, radius * ringRadius);
    }
    return sheet;
}

} // namespace tercet
