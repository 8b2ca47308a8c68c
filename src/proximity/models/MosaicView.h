#pragma once

#include "GridModel.h"
#include "Mosaic.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace tercet {

/// Paints the mosaic of the board in play.
class MosaicView : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::GridModel *game READ game WRITE setGame NOTIFY changed REQUIRED FINAL)
    /// Two darks, then three lights.
    Q_PROPERTY(QStringList colors MEMBER m_colors NOTIFY changed FINAL)
    Q_PROPERTY(qreal cornerRadius MEMBER m_cornerRadius NOTIFY changed FINAL)
    /// From 0 to 1, as tiles open outward from the last press.
    Q_PROPERTY(qreal reveal MEMBER m_reveal NOTIFY changed FINAL)

public:
    explicit MosaicView(QQuickItem *parent = nullptr);

    GridModel *game() const { return m_game; }
    void setGame(GridModel *game);
    void paint(QPainter *painter) override;

signals:
    void changed();

private:
    void paintTile(QPainter &painter, const proximity::Mosaic::Tile &tile) const;

    QPointer<GridModel> m_game;
    proximity::Mosaic m_mosaic;
    /// As a share of each side.
    QPointF m_origin;
    QStringList m_colors;
    qreal m_cornerRadius = 0;
    qreal m_reveal = 1;
};

} // namespace tercet
