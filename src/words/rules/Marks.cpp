#include "Marks.h"

#include <algorithm>
#include <cassert>

namespace tercet::words {

Marks mark(std::string_view secret, std::string_view guess, Marking marking)
{
    assert(secret.size() == guess.size());
    Marks marks(guess.size(), Mark::Absent);
    std::string spare(secret);
    const auto useUp = [&](std::size_t place) {
        if (marking == Marking::Counted)
            spare[place] = ' ';
    };
    for (std::size_t place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place]) {
            marks[place] = Mark::Correct;
            useUp(place);
        }
    }
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const std::size_t found = spare.find(guess[place]);
        if (marks[place] != Mark::Correct && found != std::string::npos) {
            marks[place] = Mark::Elsewhere;
            useUp(found);
        }
    }
    return marks;
}

bool fits(std::string_view secret, History history, Marking marking)
{
    return std::ranges::all_of(history, [&](const Guess &guess) {
        return mark(secret, guess.letters, marking) == guess.marks;
    });
}

} // namespace tercet::words
