#pragma once

#include "Checkpoints.h"
#include "Day.h"
#include "Deduction.h"

#include <optional>

namespace tercet::proximity {

struct Recipe
{
    /// The size, the holes and the reaches. The generator chooses which pieces to fix.
    Puzzle frame;
    /// One, Pair, Trio or Counts.
    Grade grade = Grade::One;
    /// More fixed pieces give more ways in.
    int leastFixedPercent = 0;
};

/// A puzzle with one solution, of exactly that grade. Nothing if the frame seems to hold none.
std::optional<Puzzle> generate(const Recipe &recipe, Random &random,
                               Checkpoints *checkpoints = nullptr);
/// Of crosses and fixed pieces. Every size from 3 to 12 a side holds One, Pair and Trio.
Puzzle generate(int width, int height, Grade grade, Random &random,
                Checkpoints *checkpoints = nullptr);

/// The same kinds, with new sides that some presses make plain.
Puzzle scrambled(Puzzle puzzle, Random &random);

/// From 5 by 5 of grade One on Monday to 8 by 8 of grade Trio on Sunday. It must never change, so
/// neither may the generator.
Puzzle dailyPuzzle(Day day);

} // namespace tercet::proximity
