#include "HardMode.h"

namespace tercet::words {

void HardMode::learn(const Guess &guess, Marking marking)
{
    std::array<int, alphabetSize> proven{};
    for (std::size_t place = 0; place < guess.letters.size(); ++place) {
        if (guess.marks[place] == Mark::Absent)
            continue;
        if (guess.marks[place] == Mark::Correct)
            m_greens.at(place) = guess.letters[place];
        const int letter = guess.letters[place] - 'a';
        // A Classic yellow may stand for a letter that is matched already, so it proves only one.
        proven.at(letter) = marking == Marking::Counted ? proven.at(letter) + 1 : 1;
        m_counts.at(letter) = std::max(m_counts.at(letter), proven.at(letter));
    }
}

std::optional<Unmet> HardMode::check(std::string_view letters) const
{
    for (int place = 0; place < std::ssize(letters); ++place) {
        if (m_greens.at(place) != 0 && m_greens.at(place) != letters[place])
            return Unmet{m_greens.at(place), place, 1};
    }
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const int count = m_counts.at(letter - 'a');
        if (count > 0 && std::ranges::count(letters, letter) < count)
            return Unmet{letter, std::nullopt, count};
    }
    return std::nullopt;
}

} // namespace tercet::words
