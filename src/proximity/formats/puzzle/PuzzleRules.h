#pragma once

#include "PuzzleGame.h"
#include "SavedGame.h"

namespace tercet::proximity {

/// Puzzles with one solution: the levels, the daily and Endless.
const RuleSet &puzzleRules();

/// The variant of a game whose clock, as in 0.3.0, began at the first move. Its time is kept apart.
inline constexpr const char *lateClock = "late-clock";

QJsonObject recordOf(const PuzzleGame &game);
/// Throws BadFile at the first move that the rules refuse.
PuzzleGame replayPuzzle(const SavedGame &saved);

} // namespace tercet::proximity
