#pragma once

#include "Deduction.h"
#include "PuzzleGame.h"

namespace tercet::proximity {

/// What to do next on a puzzle, and why.
struct Hint
{
    /// The first four are the techniques.
    enum Reason : std::uint8_t {
        One,
        Count,
        Pair,
        Trio,
        /// An earlier decision is not that of the solution.
        Mistake,
        /// No technique applies. Of the solution's presses, this one mends the most.
        Sight
    };

    Reason reason = One;
    int piece = 0;
    Decision wanted = Decision::Pressed;
    /// Where to look: the pieces that decide it, or a line, or what the press turns. For a mistake,
    /// its row.
    std::vector<int> clues = {};
    int line = -1;
    /// The open presses that bear on the clues.
    std::vector<int> presses = {};
};

/// For a game that is not won. It names the earliest mistake, or else takes the easiest step.
Hint hintFor(const PuzzleGame &game);

} // namespace tercet::proximity
