#include "Gesture.h"

namespace tercet::lasso {

Gesture::Gesture(Pointer pointer, Point anchor, Units units, Selection &selection, Combine combine)
    : m_pointer(pointer),
      m_combine(combine),
      m_frame{anchor, anchor},
      m_base(combine == Combine::Replace ? Selection(units.count()) : selection),
      m_pressedUnit(unitAt(units, anchor, pointer.slack))
{
    if (!pointer.isFinger)
        pick(selection);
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

void Gesture::select(Units units, Selection &selection) const
{
    if (!m_dragging)
        return;
    selection = m_base;
    selection.setTouching(units, m_frame, m_combine != Combine::Remove);
}

void Gesture::dropTheDead(Units units)
{
    m_base.dropTheDead(units);
    if (m_pressedUnit && !units.isSelectable(*m_pressedUnit))
        m_pressedUnit.reset();
}

std::optional<Point> Gesture::release(Selection &selection) const
{
    if (m_dragging || !m_pointer.isFinger)
        return std::nullopt;
    const bool togglesAUnit = m_combine != Combine::Replace && m_pressedUnit;
    if (selection.count() > 0 && !togglesAUnit)
        return m_frame.anchor;
    pick(selection);
    return std::nullopt;
}

void Gesture::pick(Selection &selection) const
{
    selection = m_base;
    if (m_pressedUnit)
        selection.set(*m_pressedUnit,
                      m_combine != Combine::Remove && !m_base.contains(*m_pressedUnit));
}

} // namespace tercet::lasso
