#pragma once

#include "Board.h"

#include <optional>

namespace tercet::proximity {

struct Solution
{
    /// The side that all pieces show in the end.
    bool target = false;
    /// In reading order, though any order works.
    std::vector<int> presses;

    int par() const { return static_cast<int>(presses.size()); }
};

/// The proven fewest presses toward one side, or nothing if no presses reach it.
std::optional<Solution> solve(const Board &board, bool target);
/// Toward the nearer side; side 0 if both are as near.
std::optional<Solution> solve(const Board &board);

/// Three at par, two within twice par, else one.
int starsFor(int moves, int par);

} // namespace tercet::proximity
