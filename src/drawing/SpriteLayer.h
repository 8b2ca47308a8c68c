#pragma once

#include "Camera.h"
#include "SpriteNodes.h"

#include <QPointer>
#include <QQuickItem>

namespace tercet {

/// An item that draws many small pictures at once, on the GPU or in software.
class SpriteLayer : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(
        tercet::Camera *camera READ camera WRITE setCamera NOTIFY cameraChanged REQUIRED FINAL)

public:
    explicit SpriteLayer(QQuickItem *parent = nullptr);

    Camera *camera() const { return m_camera; }
    void setCamera(Camera *camera);

signals:
    void cameraChanged();
    /// Subclasses emit it when their pictures must be drawn again.
    void lookChanged();

protected:
    /// For a camera that gives this many device pixels to a unit. All are squares of one size, and
    /// each is drawn when a sprite first wants it.
    virtual QImage drawPicture(int picture, qreal scale) const = 0;
    virtual void listSprites(std::vector<Sprite> &sprites) const = 0;

    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *data) override;

private:
    QPointer<Camera> m_camera;
    /// 0 when the pictures must be drawn again.
    qreal m_pictureScale = 0;
    std::vector<QImage> m_pictures;
    std::vector<Sprite> m_sprites;
};

} // namespace tercet
