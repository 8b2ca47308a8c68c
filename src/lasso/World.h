#pragma once

#include "Geometry.h"
#include "RestingPlaces.h"

#include <span>
#include <vector>

namespace tercet::lasso {

inline constexpr int ticksPerSecond = 30;
inline constexpr int sandboxUnits = 200;

/// A field with room for that many units, as near to the given proportions as suits play.
Size fieldFor(int units, Size proportions);

/// The units on a field. It knows nothing of selection or of real time: orders go in, and it
/// advances one tick at a time.
class World
{
public:
    /// Units scattered at rest. The field must have room for them: see fieldFor().
    World(Size field, int units, Random random);

    Size field() const { return m_field; }
    int unitCount() const { return static_cast<int>(m_positions.size()); }
    const std::vector<Point> &positions() const { return m_positions; }
    bool isAtRest() const { return m_atRest; }

    /// The units, each named once, gather round the target from the next tick on.
    void send(std::vector<int> units, Point target);
    void tick();

private:
    void assign(std::span<int> units, std::span<int> places, bool splitOnX);

    Size m_field;
    RestingPlaces m_places;
    std::vector<int> m_placeOf;
    std::vector<Point> m_positions;
    bool m_atRest = true;
};

} // namespace tercet::lasso
