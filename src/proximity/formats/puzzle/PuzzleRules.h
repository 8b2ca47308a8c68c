#pragma once

#include "PuzzleGame.h"
#include "SavedGame.h"

namespace tercet::proximity {

/// Puzzles with one solution: the levels, the daily and Endless.
const RuleSet &puzzleRules();

QJsonObject recordOf(const PuzzleGame &game);
/// Throws BadFile at the first move that the rules refuse.
PuzzleGame replayPuzzle(const SavedGame &saved);

} // namespace tercet::proximity
