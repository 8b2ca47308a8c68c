#pragma once

#include "SpriteLayer.h"
#include "UnitModel.h"

#include <QColor>

namespace tercet {

/// The one item that draws every unit.
class UnitLayer : public SpriteLayer
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::UnitModel *game READ game WRITE setGame NOTIFY gameChanged REQUIRED FINAL)
    Q_PROPERTY(QColor unitColor MEMBER m_unitColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor enemyColor MEMBER m_enemyColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor markColor MEMBER m_markColor NOTIFY colorsChanged FINAL)
    Q_PROPERTY(QColor selectionColor MEMBER m_selectionColor NOTIFY colorsChanged FINAL)

public:
    explicit UnitLayer(QQuickItem *parent = nullptr);

    UnitModel *game() const { return m_game; }
    void setGame(UnitModel *game);

signals:
    void gameChanged();
    void colorsChanged();

protected:
    QImage drawPicture(int picture, qreal scale) const override;
    void listSprites(std::vector<Sprite> &sprites) const override;

private:
    QPointer<UnitModel> m_game;
    QColor m_unitColor;
    QColor m_enemyColor;
    QColor m_markColor;
    QColor m_selectionColor;
};

} // namespace tercet
