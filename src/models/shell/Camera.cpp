#include "Camera.h"

#include <algorithm>

namespace tercet {

namespace {

// A window that is nearly square should not turn back and forth as it is resized.
constexpr qreal gainWorthTurning = 1.2;

qreal scaleToFit(QSizeF content, QSizeF view)
{
    return std::min(view.width() / content.width(), view.height() / content.height());
}

} // namespace

void Camera::setViewSize(QSizeF size)
{
    if (size.isEmpty() || size == m_viewSize)
        return;
    m_viewSize = size;
    refit();
    emit viewSizeChanged();
}

void Camera::setContentSize(QSizeF size)
{
    if (size.isEmpty() || size == m_contentSize)
        return;
    m_contentSize = size;
    refit();
}

void Camera::setMayTurn(bool mayTurn)
{
    m_mayTurn = mayTurn;
    refit();
}

QRectF Camera::contentRect() const
{
    return m_contentToView.mapRect(QRectF({}, m_contentSize));
}

QPointF Camera::toContent(QPointF viewPoint) const
{
    return m_contentToView.inverted().map(viewPoint);
}

void Camera::refit()
{
    const qreal upright = scaleToFit(m_contentSize, m_viewSize);
    const qreal sideways = scaleToFit(m_contentSize.transposed(), m_viewSize);
    const bool turned = m_mayTurn && sideways > upright * gainWorthTurning;
    m_scale = turned ? sideways : upright;
    m_contentToView = QTransform::fromTranslate(m_viewSize.width() / 2, m_viewSize.height() / 2)
                          .rotate(turned ? -90 : 0)
                          .scale(m_scale, m_scale)
                          .translate(-m_contentSize.width() / 2, -m_contentSize.height() / 2);
    emit moved();
}

} // namespace tercet
