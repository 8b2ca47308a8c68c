#pragma once

#include "Scenario.h"

namespace tercet::lasso {

/// A unit of Banners. It keeps its number and its kind when it falls and returns.
struct Trooper
{
    Arm arm = Arm::Shield;
    /// Its place in the scenario's list, or -1 for a number that no unit has.
    int squad = -1;
    int health = 0;
    /// Where it was sent. Those of one side that share this are a squad, and form ranks there.
    Point goal = {};
    Point post = {};
    /// The way that it last went or struck, of any length.
    Point heading = {};
    /// Ticks until it heeds enemies again, and until its next blow.
    int deaf = 0;
    int reload = 0;
    /// Ticks at its post since its last order.
    int rested = 0;
};

struct Blow
{
    int from = 0;
    int to = 0;
    bool isCounter = false;
};

/// Both sides' units: how they form ranks, march and fight. Within a tick all act at once, so
/// neither side has the first move.
class Armies
{
public:
    explicit Armies(const std::vector<Squad> &squads);

    int count() const { return static_cast<int>(m_troopers.size()); }
    Units units() const { return {m_positions, m_kinds}; }
    const Trooper &operator[](int unit) const { return m_troopers[unit]; }
    Point positionOf(int unit) const { return m_positions[unit]; }
    bool isAlive(int unit) const { return m_kinds[unit] != Kind::Gone; }
    /// The living of a side for which the test holds.
    template <typename Test>
    std::vector<int> those(Side side, const Test &test) const
    {
        std::vector<int> found;
        for (int unit = static_cast<int>(side); unit < count(); unit += 2) {
            if (isAlive(unit) && test(unit))
                found.push_back(unit);
        }
        return found;
    }
    std::vector<int> all(Side side) const;
    std::vector<int> touchedBy(Side side, Frame frame) const;
    /// There is at least one.
    Frame frameRound(const std::vector<int> &units) const;
    /// The units of each kind in each squad.
    std::vector<std::vector<int>> ranksOf(Side side) const;
    // What the last tick did.
    const std::vector<Blow> &blows() const { return m_blows; }
    const std::vector<int> &fallen() const { return m_fallen; }

    /// The units are alive, and of one side.
    void send(const std::vector<int> &units, Point goal);
    /// Moves every squad that stands at one point, and gives no order.
    void shift(Point from, Point to);
    /// Puts units that are not on the field at their posts round a point.
    void enter(const std::vector<int> &units, Point place);
    void tick();

private:
    void formRanks(Side side, Point goal);
    int foeOf(int unit) const;
    Point stepOf(int unit);
    void strike(int unit, int foe);

    std::vector<Trooper> m_troopers;
    std::vector<Point> m_positions;
    std::vector<Kind> m_kinds;
    std::vector<Blow> m_blows;
    std::vector<int> m_fallen;
};

} // namespace tercet::lasso
