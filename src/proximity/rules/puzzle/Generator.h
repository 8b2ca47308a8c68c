#pragma once

#include "Checkpoints.h"
#include "Deduction.h"
#include "Random.h"

#include <optional>

namespace tercet::proximity {

/// A kind of puzzle.
struct Recipe
{
    int width = 5;
    int height = 5;
    /// One, Pair, Trio or Counts. A puzzle that needs its counts needs no trio.
    Grade grade = Grade::One;
    bool holes = false;
    /// Bars and diagonals.
    bool reaches = false;
    /// More fixed pieces give more ways in.
    int leastFixedPercent = 0;

    /// From this side up to the limit, every size holds such a puzzle.
    int smallestSide() const { return grade == Grade::Counts ? 5 : holes || reaches ? 4 : 3; }
};

/// A puzzle with one solution, of exactly that kind.
Puzzle generate(const Recipe &recipe, Random &random, Checkpoints *checkpoints = nullptr);
/// The same with the holes and reaches of a plain frame, of which it chooses the pieces to fix.
/// Nothing if the frame seems to hold none.
std::optional<Puzzle> generateOn(const Puzzle &frame, const Recipe &recipe, Random &random);

/// The same kinds, with new sides that some presses make plain.
Puzzle scrambled(Puzzle puzzle, Random &random);

} // namespace tercet::proximity
