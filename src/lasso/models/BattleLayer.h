#pragma once

#include "BattleView.h"
#include "SpriteLayer.h"

#include <QColor>

namespace tercet {

/// The one item that draws the units of Banners, where they are going, and their blows.
class BattleLayer : public SpriteLayer
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        tercet::BattleView *battle READ battle WRITE setBattle NOTIFY battleChanged REQUIRED FINAL)
    Q_PROPERTY(QColor unitColor MEMBER m_unitColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor enemyColor MEMBER m_enemyColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor groundColor MEMBER m_groundColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor selectionColor MEMBER m_selectionColor NOTIFY colorsChanged FINAL)

public:
    explicit BattleLayer(QQuickItem *parent = nullptr);

    BattleView *battle() const { return m_battle; }
    void setBattle(BattleView *battle);

signals:
    void battleChanged();
    void colorsChanged();

protected:
    QImage drawPicture(int picture, qreal scale) const override;
    void listSprites(std::vector<Sprite> &sprites) const override;

private:
    QPointF placeOf(lasso::Point point) const { return m_battle->units()->toView(point); }
    void listWays(std::vector<Sprite> &sprites, lasso::Side side) const;
    void listHits(std::vector<Sprite> &sprites) const;

    QPointer<BattleView> m_battle;
    QColor m_unitColor;
    QColor m_enemyColor;
    QColor m_groundColor;
    QColor m_selectionColor;
};

} // namespace tercet
