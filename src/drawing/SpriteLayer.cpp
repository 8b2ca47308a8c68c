#include "SpriteLayer.h"

#include <QQuickWindow>

namespace tercet {

SpriteLayer::SpriteLayer(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &SpriteLayer::lookChanged, this, [this] {
        m_pictureScale = 0;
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
    const qreal scale = m_camera->scale() * pixelRatio;
    if (std::exchange(m_pictureScale, scale) != scale)
        m_pictures.clear();
    bool hasNewPictures = oldNode == nullptr;
    std::vector<bool> wanted;
    for (const Sprite &sprite : m_sprites) {
        if (sprite.picture >= std::ssize(wanted))
            wanted.resize(sprite.picture + 1);
        wanted[sprite.picture] = true;
    }
    m_pictures.resize(std::max(m_pictures.size(), wanted.size()));
    for (int picture = 0; picture < std::ssize(wanted); ++picture) {
        if (!wanted[picture] || !m_pictures[picture].isNull())
            continue;
        m_pictures[picture] = drawPicture(picture, scale);
        m_pictures[picture].setDevicePixelRatio(pixelRatio);
        hasNewPictures = true;
    }
    if (hasNewPictures)
        batch->setPictures(m_pictures);
    batch->setSprites(m_sprites, boundingRect());
    return batch->node();
}

} // namespace tercet
