#pragma once

#include "Arms.h"
#include "Day.h"
#include "Side.h"

namespace tercet::lasso {

inline constexpr Size battleField{72 * unitRadius, 92 * unitRadius};
inline constexpr int bannerRadius = 7 * unitRadius;
inline constexpr int seatCount = 3;
/// Intruders burn this near to a home.
inline constexpr int homeRadius = 13 * unitRadius;
inline constexpr int ticksPerAct = 80 * ticksPerSecond;
inline constexpr int battleTicks = 3 * ticksPerAct;

/// In unit radii.
constexpr Point fieldPoint(int x, int y)
{
    return {x * unitRadius, y * unitRadius};
}

constexpr Point homeOf(Side side)
{
    return fieldPoint(36, side == Side::Blue ? 85 : 7);
}

/// Who plays a side. Codes store the first four.
enum class Rival : std::uint8_t {
    /// It gives only the orders of its scenario, if any.
    Idle,
    Easy,
    Normal,
    Hard,
    // These only ever select all.
    Nearest,
    Rush,
    Weakest,
    Turtle,
    // These are Normal, less one skill.
    Blind,
    WholeSquads,
    SeatsOnly,
    /// It sends all its units after whatever comes near.
    Hound
};

struct BannerSite
{
    Point centre;
    Arm seat = Arm::Shield;
    Side owner = Side::Neither;
};

struct Squad
{
    Side side = Side::Blue;
    Point place;
    /// How many of each Arm.
    std::array<int, 3> counts = {};
    /// The second at which it enters the field.
    int enters = 0;
};

/// An order that a scenario gives for orange: one of its squads, by its place in the list, to a
/// point.
struct March
{
    int second = 0;
    int squad = 0;
    Point target;
};

/// What a star is for: at most so many seconds, orders or fallen, or a lead of at least so much.
struct StarGoal
{
    enum Measure : std::uint8_t { Seconds, Orders, Fallen, Lead };

    Measure measure = Lead;
    int limit = 0;
};

/// All that is given in a game of Banners: a match, or a mission.
struct Scenario
{
    enum Goal : std::uint8_t {
        /// Have more points when the time is up.
        Outscore,
        /// Hold every banner, with every seat filled.
        FillSeats,
        /// Fell all of the rival's bows.
        FellBows,
        /// Have `quota` units at home.
        GetHome,
        /// Stand by the first banner while it rolls to `destination`.
        Escort,
        /// Last until the time is up.
        Hold
    };

    /// Counted from 1. A match has 0.
    int mission = 0;
    Rival rival = Rival::Idle;
    std::vector<BannerSite> banners = {};
    std::vector<Squad> squads = {};
    std::vector<March> marches = {};
    Goal goal = Outscore;
    int firstTick = 0;
    int lastTick = battleTicks;
    int rivalsPoints = 0;
    int quota = 0;
    Point destination = {};
    /// 0 for no limit.
    int mostOrders = 0;
    /// How often seats change kind, or 0.
    int ticksPerSeating = 0;
    /// For the second star and the third.
    std::array<StarGoal, 2> starGoals = {{{StarGoal::Lead, 150}, {StarGoal::Lead, 500}}};

    /// Only where points decide do the fallen return.
    bool hasReturns() const { return goal == Outscore; }
};

/// Two full armies, and five banners that mirror each other through the middle of the field.
Scenario matchOf(const std::array<BannerSite, 2> &halves, Arm middleSeat, Rival rival);
Scenario randomBattle(Random &random, Rival rival);
Scenario dailyBattle(Day day);

inline constexpr int bannersVersion = 2;

std::string codeOf(const Scenario &scenario);
std::optional<Scenario> scenarioFrom(Bits bits);

} // namespace tercet::lasso
