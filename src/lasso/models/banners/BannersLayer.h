#pragma once

#include "BannersView.h"
#include "SpriteLayer.h"

#include <QColor>

namespace tercet {

/// The one item that draws the units of Banners, where they are going, and their blows.
class BannersLayer : public SpriteLayer
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        tercet::BannersView *battle READ battle WRITE setBattle NOTIFY battleChanged REQUIRED FINAL)
    Q_PROPERTY(QColor unitColor MEMBER m_unitColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor enemyColor MEMBER m_enemyColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor groundColor MEMBER m_groundColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor selectionColor MEMBER m_selectionColor NOTIFY colorsChanged FINAL)

public:
    explicit BannersLayer(QQuickItem *parent = nullptr);

    BannersView *battle() const { return m_battle; }
    void setBattle(BannersView *battle);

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

    QPointer<BannersView> m_battle;
    QColor m_unitColor;
    QColor m_enemyColor;
    QColor m_groundColor;
    QColor m_selectionColor;
};

} // namespace tercet
