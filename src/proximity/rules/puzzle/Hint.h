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
        /// No technique applies. Of the solution's presses, this one mends the most.
        Sight
    };

    /// An open press, and those of the clues that it turns.
    struct Reach
    {
        int press = 0;
        std::vector<int> clues = {};
    };

    Reason reason = One;
    int piece = 0;
    Decision wanted = Decision::Pressed;
    /// Where to look: the pieces that decide it, or a line, or what the press
    /// turns.
    std::vector<int> clues = {};
    int line = -1;
    /// Every open press that bears on the clues. In a line, what they turn plays no part.
    std::vector<Reach> reaches = {};

    /// All that it decides: its piece, or every open press of its line.
    std::vector<int> targets() const;
};

/// The easiest step, in a game that is not won and has no wrong decision.
Hint hintFor(const PuzzleGame &game);

} // namespace tercet::proximity
