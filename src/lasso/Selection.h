#pragma once

#include "Geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace tercet::lasso {

/// The unit nearest to a point, if its edge is within `slack` of it.
std::optional<int> unitAt(std::span<const Point> positions, Point point, int slack);

/// Which units are selected. Selecting changes nothing in the world.
class Selection
{
public:
    explicit Selection(int unitCount = 0) : m_selected(unitCount) {}

    int count() const { return m_count; }
    bool contains(int unit) const { return m_selected[unit]; }
    std::vector<int> units() const;

    void clear();
    void selectAll();
    void selectOnly(std::optional<int> unit);
    /// Exactly the units that the frame touches.
    void selectTouching(std::span<const Point> positions, Frame frame);

private:
    std::vector<bool> m_selected;
    int m_count = 0;
};

} // namespace tercet::lasso
