#pragma once

#include "Result.h"

#include <map>
#include <span>

namespace tercet {

/// Dailies won on their own dates, one day after another.
struct Streak
{
    int length = 0;
    Day lastDay = 0;

    /// It is still alive on the day after its last, while that day's daily can extend it.
    int lengthOn(Day today) const { return today - lastDay <= 1 ? length : 0; }

    bool operator==(const Streak &) const = default;
};

/// The best wins of one kind. Only unaided games on puzzles dealt at random count.
struct Best
{
    int moves = 0;
    int seconds = 0;
    int score = 0;

    bool operator==(const Best &) const = default;
};

/// Ordered from worst to best.
enum class DailyStatus : std::uint8_t { Unplayed, Lost, WonLate, Won };

struct Statistics
{
    int played = 0;
    int won = 0;
    int hinted = 0;
    Streak latestStreak;
    int bestStreak = 0;
    std::map<Day, DailyStatus> dailies;
    std::map<int, int> winsByMoves;
    std::map<int, int> starsByLevel;
    std::map<std::string, Best> bestByKind;
    /// The games that can be lost, which a drill cannot, and how many of them were won.
    int contests = 0;
    int contestsWon = 0;
};

Statistics summarise(std::span<const Result> results);

} // namespace tercet
