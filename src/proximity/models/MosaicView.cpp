#include "MosaicView.h"

#include <QPainter>
#include <QPainterPath>

namespace tercet {

namespace {

// The share of the reveal that one tile takes to open.
constexpr qreal tileOpening = 0.35;

// In a square from -1 to 1.
QPainterPath outlineOf(proximity::Mosaic::Motif motif)
{
    using Motif = proximity::Mosaic::Motif;
    QPainterPath path;
    switch (motif) {
    case Motif::Quarter:
        path.moveTo(-1, 1);
        path.arcTo(-3, -1, 4, 4, 0, 90);
        break;
    case Motif::Half:
        path.moveTo(-1, 1);
        path.arcTo(-1, 0, 2, 2, 180, -180);
        path.closeSubpath();
        path.moveTo(-1, 0);
        path.arcTo(-1, -1, 2, 2, 180, -180);
        break;
    case Motif::Leaf:
        path.moveTo(1, 1);
        path.arcTo(-3, -1, 4, 4, 0, 90);
        path.arcTo(-1, -3, 4, 4, 180, 90);
        break;
    case Motif::Target:
        path.addEllipse({0, 0}, 0.34, 0.34);
        [[fallthrough]];
    case Motif::Disc:
        path.addEllipse({0, 0}, 0.74, 0.74);
        break;
    }
    return path;
}

} // namespace

MosaicView::MosaicView(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    connect(this, &MosaicView::changed, this, [this] { update(); });
}

void MosaicView::setGame(GridModel *game)
{
    m_game = game;
    if (game != nullptr) {
        m_mosaic = proximity::Mosaic::of(game->game().start());
        const std::div_t last = std::div(std::max(game->lastPressed(), 0), game->columns());
        m_origin = {(last.rem + 0.5) / game->columns(), (last.quot + 0.5) / game->rows()};
    }
    emit changed();
}

void MosaicView::paint(QPainter *painter)
{
    if (m_colors.size() < proximity::Mosaic::colorCount)
        return;
    // Edges on whole pixels leave no seam between two tiles.
    const auto cornerOf = [this](int column, int row) {
        return QPointF(std::round(column * width() / m_mosaic.width),
                       std::round(row * height() / m_mosaic.height));
    };
    const QTransform base = painter->transform();
    for (int index = 0; const proximity::Mosaic::Tile &tile : m_mosaic.tiles) {
        const std::div_t place = std::div(index++, m_mosaic.width);
        const QRectF square(cornerOf(place.rem, place.quot),
                            cornerOf(place.rem + 1, place.quot + 1));
        const QPointF way(square.center().x() / width(), square.center().y() / height());
        const qreal start = QLineF(way, m_origin).length() / M_SQRT2 * (1 - tileOpening);
        const qreal size = std::clamp<qreal>((m_reveal - start) / tileOpening, 0, 1);
        if (size == 0)
            continue;
        painter->setTransform(base);
        painter->translate(square.center());
        painter->scale(size * square.width() / 2, size * square.height() / 2);
        paintTile(*painter, tile);
    }
    // Rubbed out, because a clip's edge would be jagged.
    QPainterPath corners;
    corners.addRect(boundingRect());
    corners.addRoundedRect(boundingRect(), m_cornerRadius, m_cornerRadius);
    painter->setTransform(base);
    painter->setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter->fillPath(corners, Qt::black);
}

void MosaicView::paintTile(QPainter &painter, const proximity::Mosaic::Tile &tile) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRectF(-1, -1, 2, 2), QColor::fromString(m_colors[tile.ground]));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(tile.mirrored ? -1 : 1, 1);
    painter.rotate(90 * tile.turns);
    painter.fillPath(outlineOf(tile.motif), QColor::fromString(m_colors[tile.figure]));
}

} // namespace tercet
