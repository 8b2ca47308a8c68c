#pragma once

#include "HardMode.h"
#include "WordPuzzle.h"

#include <vector>

namespace tercet::words {

enum class Refusal : std::uint8_t { None, TooShort, TooLong, NotAWord, BreaksHardMode, RoundOver };

/// A puzzle and the guesses made at it.
class Round
{
public:
    explicit Round(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

    const Puzzle &puzzle() const { return m_puzzle; }
    const Word &secret() const { return m_puzzle.secret; }
    const Rules &rules() const { return m_puzzle.rules; }
    int length() const { return static_cast<int>(secret().letters.size()); }
    const std::vector<Guess> &guesses() const { return m_guesses; }
    const HardMode &hardMode() const { return m_hardMode; }

    bool isWon() const;
    bool gaveUp() const { return m_gaveUp; }
    bool isOver() const;
    /// The most that any guess has shown about a letter.
    Mark bestMark(char letter) const;

    /// A refused guess costs no try. The secret is accepted even where no list has it.
    Refusal submit(std::string_view letters, bool isListed);
    /// Returns false if the round was over already.
    bool giveUp();

private:
    Puzzle m_puzzle;
    std::vector<Guess> m_guesses;
    HardMode m_hardMode;
    bool m_gaveUp = false;
};

} // namespace tercet::words
