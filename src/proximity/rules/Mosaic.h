#pragma once

#include "Puzzle.h"

#include <cstdint>

namespace tercet::proximity {

/// The picture that a solved board turns into. It follows from the puzzle, and its right half
/// mirrors its left.
struct Mosaic
{
    static constexpr int largestSide = Puzzle::maxSide;
    static constexpr int colorCount = 5;

    enum class Motif : std::uint8_t { Quarter, Half, Leaf, Disc, Target };

    struct Tile
    {
        Motif motif = Motif::Disc;
        /// Quarter turns clockwise, before it is mirrored.
        int turns = 0;
        bool mirrored = false;
        /// Two places in a palette, one among its darks (0 and 1) and one among its lights.
        int ground = 0;
        int figure = 0;
        bool isHole = false;

        bool operator==(const Tile &) const = default;
    };

    int width = 0;
    int height = 0;
    /// Picks a palette, for a puzzle that was given none.
    int mood = 0;
    /// In reading order.
    std::vector<Tile> tiles;

    /// A tile for each piece, or for several on a large board.
    static Mosaic of(const Puzzle &puzzle);
};

} // namespace tercet::proximity
