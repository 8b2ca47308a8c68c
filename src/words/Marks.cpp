#include "Marks.h"

#include <cassert>

namespace tercet::words {

Marks markClassic(std::string_view secret, std::string_view guess)
{
    assert(secret.size() == guess.size());
    Marks marks(guess.size(), Mark::Absent);
    for (std::size_t place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place])
            marks[place] = Mark::Correct;
        else if (secret.find(guess[place]) != std::string_view::npos)
            marks[place] = Mark::Elsewhere;
    }
    return marks;
}

} // namespace tercet::words
