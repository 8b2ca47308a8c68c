#pragma once

#include <cstdint>

namespace tercet::lasso {

// Lasso measures in integers, so that every platform computes the same game.

inline constexpr int unitRadius = 256;

struct Point
{
    int x = 0;
    int y = 0;

    bool operator==(const Point &) const = default;
};

struct Size
{
    int width = 0;
    int height = 0;

    bool operator==(const Size &) const = default;
};

/// A rectangle by two opposite corners, in any order.
struct Frame
{
    Point anchor;
    Point corner;

    /// True even where the frame only grazes the disc's edge.
    bool touches(Point centre, int radius) const;
};

std::int64_t squaredDistance(Point a, Point b);
/// Rounded down.
int squareRoot(std::int64_t value);
/// The point that lies `part / whole` of the way between two others.
inline Point along(Point from, Point to, int part, int whole)
{
    const auto mix = [part, whole](int a, int b) {
        return a + static_cast<int>((std::int64_t{b} - a) * part / whole);
    };
    return {mix(from.x, to.x), mix(from.y, to.y)};
}

} // namespace tercet::lasso
