#include "Gesture.h"

namespace tercet::lasso {

Gesture::Gesture(Pointer pointer, Point anchor, std::span<const Point> positions,
                 Selection &selection)
    : m_pointer(pointer),
      m_frame{anchor, anchor},
      m_pressedUnit(unitAt(positions, anchor, pointer.slack))
{
    if (!pointer.isFinger)
        selection.selectOnly(m_pressedUnit);
}

std::optional<Frame> Gesture::frame() const
{
    return m_dragging ? std::optional(m_frame) : std::nullopt;
}

void Gesture::dragTo(Point corner)
{
    m_frame.corner = corner;
    const std::int64_t deadZone = m_pointer.deadZone;
    m_dragging = m_dragging || squaredDistance(m_frame.anchor, corner) > deadZone * deadZone;
}

void Gesture::select(std::span<const Point> positions, Selection &selection) const
{
    if (m_dragging)
        selection.selectTouching(positions, m_frame);
}

std::optional<Point> Gesture::release(Selection &selection) const
{
    if (m_dragging || !m_pointer.isFinger)
        return std::nullopt;
    if (selection.count() > 0)
        return m_frame.anchor;
    selection.selectOnly(m_pressedUnit);
    return std::nullopt;
}

} // namespace tercet::lasso
