#pragma once

#include "SpriteNodes.h"
#include "UnitModel.h"

#include <QColor>
#include <QPointer>
#include <QQuickItem>

namespace tercet {

/// The one item that draws every unit.
class UnitLayer : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::UnitModel *game READ game WRITE setGame NOTIFY gameChanged REQUIRED FINAL)
    Q_PROPERTY(QColor unitColor MEMBER m_unitColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor selectionColor MEMBER m_selectionColor NOTIFY colorsChanged FINAL)

public:
    explicit UnitLayer(QQuickItem *parent = nullptr);

    UnitModel *game() const { return m_game; }
    void setGame(UnitModel *game);

signals:
    void gameChanged();
    void colorsChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *data) override;

private:
    QImage drawSheet(qreal radius, qreal pixelRatio) const;

    QPointer<UnitModel> m_game;
    QColor m_unitColor;
    QColor m_selectionColor;
    /// In device pixels; 0 when the sheet must be drawn again.
    qreal m_sheetRadius = 0;
    std::vector<Sprite> m_sprites;
};

} // namespace tercet
