#pragma once

#include <QImage>
#include <QPointF>
#include <QSGNode>

#include <span>

class QQuickWindow;

namespace tercet {

struct Sprite
{
    QPointF centre;
    /// Which square of the sheet to draw.
    int picture = 0;
    float widthScale = 1;
    float heightScale = 1;
};

/// Draws any number of small pictures as one node of the scene graph.
class SpriteBatch
{
public:
    /// The kind that suits the window's backend. The scene graph owns it, through node().
    static SpriteBatch *create(QQuickWindow *window);

    virtual ~SpriteBatch() = default;

    virtual QSGNode *node() = 0;
    /// A row of square pictures, at the screen's device pixel ratio.
    virtual void setSheet(const QImage &sheet) = 0;
    virtual void setSprites(std::span<const Sprite> sprites, const QRectF &bounds) = 0;
};

} // namespace tercet
