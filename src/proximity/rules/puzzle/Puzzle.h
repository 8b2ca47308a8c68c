#pragma once

#include "Board.h"

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace tercet::proximity {

/// What a press on a piece turns, besides the piece itself. Game codes store these numbers.
enum class Kind : std::uint8_t { Cross, Fixed, Hole, Across, Upright, Diagonal };
inline constexpr int kindCount = 6;

/// A board that is won on the plain side, by pressing each piece once or not at all.
struct Puzzle
{
    static constexpr int maxSide = 12;
    using Pieces = std::bitset<std::size_t{maxSide} * maxSide>;

    /// A hole counts as plain.
    Board board;
    std::vector<Kind> kinds;
    /// The presses of the solution in each line, if the player is told them.
    std::vector<int> counts;

    /// All crosses, and all plain.
    Puzzle(int width, int height);
    /// All crosses. It may be past the limit, or have the corner rule, as no puzzle in play does.
    explicit Puzzle(const Board &sides);
    /// Rows joined by "/", with a letter for each piece, which is a capital if it is ringed: cross,
    /// fixed, "." for a hole, horizontal, vertical and x.
    static Puzzle drawn(std::string_view picture);
    std::string picture() const;

    int width() const { return board.shape().width; }
    int height() const { return board.shape().height; }
    int size() const { return board.shape().size(); }
    bool fitsTheLimit() const { return width() <= maxSide && height() <= maxSide; }
    /// It has nothing that a Board lacks.
    bool isOpenBoard() const { return *this == Puzzle(board); }
    bool canPress(int piece) const;
    /// Every piece that a press on this one turns, in reading order.
    std::vector<int> reach(int piece) const;
    void press(int piece);
    bool isSolved() const { return board.countShowing(true) == 0; }
    /// How many fewer pieces would be ringed after this press.
    int gainOf(int piece) const;

    /// Lines are the rows, then the columns.
    int lineCount() const { return height() + width(); }
    std::vector<int> line(int number) const;
    std::vector<int> countsOf(const Pieces &presses) const;

    bool operator==(const Puzzle &) const = default;
};

/// The answers of a puzzle that fits the limit. Its counts play no part: they are only clues.
struct Answers
{
    enum Count : std::uint8_t { None, One, Several };

    Count count = None;
    /// One of them.
    Puzzle::Pieces presses = {};
};

Answers answersOf(const Puzzle &puzzle);
std::vector<int> listOf(const Puzzle::Pieces &pieces);

} // namespace tercet::proximity
