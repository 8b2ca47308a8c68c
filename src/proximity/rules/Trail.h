#pragma once

#include "BoardGame.h"
#include "PuzzleGame.h"

namespace tercet::proximity {

/// A game's presses in at most this many runs of about equal length. For each run, whether every
/// press in it brought the win nearer.
std::vector<bool> trailOf(const BoardGame &game, int mostRuns);
std::vector<bool> trailOf(const PuzzleGame &game, int mostRuns);

} // namespace tercet::proximity
