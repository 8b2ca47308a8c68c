#pragma once

#include "Armies.h"

#include <algorithm>

namespace tercet::lasso {

inline constexpr int ticksToCapture = 4 * ticksPerSecond;
inline constexpr int ticksPerReturn = 10 * ticksPerSecond;

struct Banner
{
    Point centre;
    Arm seat = Arm::Shield;
    Side owner = Side::Neither;
    /// The side that has been alone in the ring, and for how many ticks.
    Side taker = Side::Neither;
    int taking = 0;
    /// Whether its owner stands in the ring, and in how many of its seats.
    bool isManned = false;
    int seated = 0;

    /// Each second, before the act multiplies it.
    int pay() const { return isManned ? 1 + seated : 0; }
};

struct Order
{
    int tick = 0;
    /// Alive, of one side, and at least one.
    std::vector<int> units;
    Point target;
};

/// What one side has done.
struct Tally
{
    int points = 0;
    int pointsFromSeats = 0;
    int orders = 0;
    int fallen = 0;
};

/// The rules of Banners. A scenario and the orders given decide all of it.
class BannersGame
{
public:
    explicit BannersGame(Scenario scenario);

    const Scenario &scenario() const { return m_scenario; }
    const Armies &armies() const { return m_armies; }
    const std::vector<Banner> &banners() const { return m_banners; }
    const Tally &tallyOf(Side side) const { return m_tallies.at(indexOf(side)); }
    const std::vector<Order> &orders() const { return m_orders; }
    /// Blue's lead after each second.
    const std::vector<int> &leads() const { return m_leads; }
    int now() const { return m_tick; }
    /// What points are multiplied by.
    int act() const { return std::min(m_tick, battleTicks - 1) / ticksPerAct + 1; }
    std::optional<int> bannerAt(Point point) const;
    bool takesOrders(Side side) const;

    bool isOver() const { return m_isOver; }
    /// One that blue began with. That loses any mission.
    bool hasLostABanner() const;
    bool gaveUp() const { return m_gaveUp; }
    /// Neither for a draw, or while it goes on.
    Side winner() const { return m_winner; }
    /// For blue: the win, and each of the scenario's starGoals.
    std::array<bool, 3> stars() const;
    std::uint64_t hash() const;

    /// Only this side's living units obey. Says whether any did.
    bool order(Side side, std::vector<int> units, Point target);
    void giveUp();
    void tick();

private:
    /// Where an order to this point leads: a banner, a squad that is there already, or the point.
    Point goalFor(Side side, Point target, const std::vector<int> &units) const;
    void bringIn();
    void contest(Banner &banner);
    void pay();
    std::optional<Side> verdict() const;

    Scenario m_scenario;
    Armies m_armies;
    std::vector<Banner> m_banners;
    std::array<Tally, 2> m_tallies;
    /// Each side's fallen, from the first.
    std::array<std::vector<int>, 2> m_waiting;
    std::vector<Order> m_orders;
    std::vector<int> m_leads;
    int m_tick;
    bool m_isOver = false;
    bool m_gaveUp = false;
    Side m_winner = Side::Neither;
};

} // namespace tercet::lasso
