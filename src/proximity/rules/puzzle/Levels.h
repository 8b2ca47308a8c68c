#pragma once

#include "Hint.h"

#include <optional>
#include <span>

namespace tercet::proximity {

/// A level is known by its place, counted from 1. Those past this one are no longer on the path.
inline constexpr int levelCount = 100;
inline constexpr int chapterLength = 10;

/// What a level is there to teach.
enum class Novelty : std::uint8_t {
    NothingNew,
    FirstPress,
    Edges,
    Crosses,
    Overlaps,
    Squares,
    OneWay,
    Settled,
    DeadEnds,
    Leaving,
    LeavingPlain,
    WaysToLeave,
    Holes,
    Checking,
    Twins,
    TwinsRule,
    Bars,
    Tallies,
    TallyTap,
    UprightBars,
    Trying,
    Diagonals,
    Trios,
    TriosRule
};

/// By place, the lasting number that saves and stars know each level by.
std::span<const int> levelIds();
Puzzle puzzleLevel(int level);
/// Its mosaic's colours, or -1 if the puzzle chooses them.
int paletteOf(int level);

// In these, level 0 stands for a puzzle that is no level, where all has been taught.

Novelty noveltyOf(int level);
bool isTaughtBy(int level, Novelty novelty);
/// The hint that a level gives for free, where the next step needs the idea that it brings in.
std::optional<Hint> lessonFor(int level, const PuzzleGame &game);

} // namespace tercet::proximity
