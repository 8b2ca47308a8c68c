#include "Geometry.h"

#include <algorithm>
#include <cmath>

namespace tercet::lasso {

bool Frame::touches(Point centre, int radius) const
{
    const auto between = [](int value, int a, int b) {
        return std::clamp(value, std::min(a, b), std::max(a, b));
    };
    const Point nearest{between(centre.x, anchor.x, corner.x),
                        between(centre.y, anchor.y, corner.y)};
    return squaredDistance(nearest, centre) <= std::int64_t{radius} * radius;
}

std::int64_t squaredDistance(Point a, Point b)
{
    const std::int64_t dx = std::int64_t{a.x} - b.x;
    const std::int64_t dy = std::int64_t{a.y} - b.y;
    return dx * dx + dy * dy;
}

int squareRoot(std::int64_t value)
{
    // Floating point only gives a first guess; the loops make the answer exact everywhere.
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
    while (root * root > value)
        --root;
    while ((root + 1) * (root + 1) <= value)
        ++root;
    return static_cast<int>(root);
}

} // namespace tercet::lasso
