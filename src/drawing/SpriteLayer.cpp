#include "SpriteLayer.h"

#include <QQuickWindow>

namespace tercet {

SpriteLayer::SpriteLayer(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &SpriteLayer::lookChanged, this, [this] {
        m_sheetScale = 0;
        update();
    });
}

void SpriteLayer::setCamera(Camera *camera)
{
    if (m_camera)
        m_camera->disconnect(this);
    m_camera = camera;
    if (camera)
        connect(camera, &Camera::moved, this, &QQuickItem::update);
    update();
    emit cameraChanged();
}

QSGNode *SpriteLayer::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/)
{
    m_sprites.clear();
    if (m_camera)
        listSprites(m_sprites);
    if (m_sprites.empty()) {
        delete oldNode;
        return nullptr;
    }

    auto *batch = oldNode ? dynamic_cast<SpriteBatch *>(oldNode) : SpriteBatch::create(window());
    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const qreal sheetScale = m_camera->scale() * pixelRatio;
    if (!oldNode || sheetScale != m_sheetScale) {
        QImage sheet = drawSheet(sheetScale);
        sheet.setDevicePixelRatio(pixelRatio);
        batch->setSheet(sheet);
        m_sheetScale = sheetScale;
    }
    batch->setSprites(m_sprites, boundingRect());
    return batch->node();
}

} // namespace tercet
