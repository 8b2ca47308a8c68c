#pragma once

#include "Marks.h"
#include "Vocabulary.h"
#include "Word.h"

#include <vector>

namespace tercet::words {

inline constexpr int classicTries = 10;
inline constexpr int classicMaxLength = 6;

struct Guess
{
    std::string letters;
    Marks marks;
};

enum class Refusal : std::uint8_t { None, TooShort, TooLong, NotAWord, RoundOver };

/// A secret and the guesses made at it.
class Round
{
public:
    explicit Round(Word secret, int tries = classicTries);

    const Word &secret() const { return m_secret; }
    int length() const { return static_cast<int>(m_secret.letters.size()); }
    int tries() const { return m_tries; }
    const std::vector<Guess> &guesses() const { return m_guesses; }

    bool isWon() const;
    bool isOver() const;
    /// The most that any guess has shown about a letter.
    Mark bestMark(char letter) const;

    /// A refused guess costs no try. The secret is accepted even where the vocabulary lacks it.
    Refusal submit(std::string_view letters, const Vocabulary &vocabulary);

private:
    Word m_secret;
    int m_tries;
    std::vector<Guess> m_guesses;
};

} // namespace tercet::words
