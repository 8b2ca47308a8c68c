#include "Selection.h"

#include <algorithm>

namespace tercet::lasso {

std::optional<int> unitAt(std::span<const Point> positions, Point point, int slack)
{
    const auto distanceOf = [point](Point position) { return squaredDistance(position, point); };
    const auto nearest = std::ranges::min_element(positions, {}, distanceOf);
    const std::int64_t reach = unitRadius + slack;
    if (nearest == positions.end() || distanceOf(*nearest) > reach * reach)
        return std::nullopt;
    return static_cast<int>(nearest - positions.begin());
}

std::vector<int> Selection::units() const
{
    std::vector<int> selected;
    selected.reserve(m_count);
    for (int unit = 0; unit < std::ssize(m_selected); ++unit) {
        if (contains(unit))
            selected.push_back(unit);
    }
    return selected;
}

void Selection::clear()
{
    m_selected.assign(m_selected.size(), false);
    m_count = 0;
}

void Selection::selectAll()
{
    m_selected.assign(m_selected.size(), true);
    m_count = static_cast<int>(m_selected.size());
}

void Selection::selectOnly(std::optional<int> unit)
{
    clear();
    if (unit) {
        m_selected[*unit] = true;
        m_count = 1;
    }
}

void Selection::selectTouching(std::span<const Point> positions, Frame frame)
{
    // No spatial index: a plain pass over 100,000 units takes a small part of a frame.
    m_count = 0;
    for (std::size_t unit = 0; unit < positions.size(); ++unit) {
        const bool touched = frame.touches(positions[unit], unitRadius);
        m_selected[unit] = touched;
        m_count += touched ? 1 : 0;
    }
}

} // namespace tercet::lasso
