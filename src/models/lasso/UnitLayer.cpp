#include "UnitLayer.h"

#include <QPainter>
#include <QQuickWindow>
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

UnitLayer::UnitLayer(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &UnitLayer::colorsChanged, this, [this] {
        m_sheetRadius = 0;
        update();
    });
}

void UnitLayer::setGame(UnitModel *game)
{
    if (game == m_game)
        return;
    if (m_game) {
        m_game->disconnect(this);
        m_game->camera()->disconnect(this);
    }
    m_game = game;
    if (game) {
        connect(game, &UnitModel::unitsChanged, this, &QQuickItem::update);
        connect(game->camera(), &Camera::moved, this, &QQuickItem::update);
    }
    update();
    emit gameChanged();
}

QSGNode *UnitLayer::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/)
{
    if (!m_game) {
        delete oldNode;
        return nullptr;
    }
    auto *batch = oldNode ? dynamic_cast<SpriteBatch *>(oldNode) : SpriteBatch::create(window());

    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const qreal radius =
        std::max(lasso::unitRadius * m_game->camera()->scale(), smallestRadius) * pixelRatio;
    if (!oldNode || radius != m_sheetRadius) {
        batch->setSheet(drawSheet(radius, pixelRatio));
        m_sheetRadius = radius;
    }

    m_sprites.resize(m_game->unitCount());
    for (int unit = 0; unit < m_game->unitCount(); ++unit) {
        m_sprites[unit] = {m_game->viewPosition(unit),
                           m_game->selection().contains(unit) ? Selected : Plain};
    }
    batch->setSprites(m_sprites, boundingRect());
    return batch->node();
}

QImage UnitLayer::drawSheet(qreal radius, qreal pixelRatio) const
{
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
    sheet.setDevicePixelRatio(pixelRatio);
    return sheet;
}

} // namespace tercet
