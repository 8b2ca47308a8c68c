#pragma once

#include "Marks.h"
#include "Word.h"

#include <array>
#include <optional>

namespace tercet::words {

/// A demand that a guess fails: a letter in a place, or else a letter so many times.
struct Unmet
{
    char letter = 'a';
    std::optional<int> place;
    int count = 1;

    bool operator==(const Unmet &) const = default;
};

/// What hard mode demands of the next guess: no more than the marks so far prove.
class HardMode
{
public:
    void learn(const Guess &guess, Marking marking);
    std::optional<Unmet> check(std::string_view letters) const;

private:
    std::array<char, maxPackLength> m_greens{};
    std::array<int, alphabetSize> m_counts{};
};

} // namespace tercet::words
