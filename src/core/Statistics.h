#pragma once

#include "Mode.h"
#include "Result.h"

#include <array>
#include <map>

namespace tercet {

/// The best wins of one category, each figure on its own.
struct Best
{
    int moves = 0;
    int seconds = 0;
    int score = 0;

    bool operator==(const Best &) const = default;
};

/// Ordered from worst to best. The database stores these numbers.
enum class DailyStatus : std::uint8_t { Unplayed, Lost, WonLate, Won };

/// What one game's results add up to.
struct Statistics
{
    static constexpr int mostMovesCharted = 12;

    int played = 0;
    int won = 0;
    int hinted = 0;
    /// The games that can be lost, and how many of them were won.
    int contests = 0;
    int contestsWon = 0;
    /// Wins in one move, in two, and so on, of contests on puzzles not seen before.
    std::array<int, mostMovesCharted> winsByMoves = {};
    std::map<Day, DailyStatus> dailies;
    /// By mode and level.
    std::map<std::pair<int, int>, int> stars;
    std::map<Category, Best> bests;

    /// A result may stand for several alike, and then holds the best of their figures.
    void add(const Result &result, Modes modes, int games = 1);
    DailyStatus dailyOn(Day day) const;
    int starsOf(int mode, int level) const;
    /// The dailies won on their own dates, one after another, up to today or else yesterday.
    int streakOn(Day today) const;
    /// Later days are ignored: they were played under a wrong clock.
    int bestStreakBy(Day today) const;
};

} // namespace tercet
