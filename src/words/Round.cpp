#include "Round.h"

namespace tercet::words {

Round::Round(Word secret, int tries) : m_secret(std::move(secret)), m_tries(tries) {}

bool Round::isWon() const
{
    return !m_guesses.empty() && m_guesses.back().letters == m_secret.letters;
}

bool Round::isOver() const
{
    return isWon() || std::ssize(m_guesses) == m_tries;
}

Mark Round::bestMark(char letter) const
{
    Mark best = Mark::None;
    for (const Guess &guess : m_guesses) {
        for (int place = 0; place < length(); ++place) {
            if (guess.letters[place] == letter)
                best = std::max(best, guess.marks[place]);
        }
    }
    return best;
}

Refusal Round::submit(std::string_view letters, const Vocabulary &vocabulary)
{
    if (isOver())
        return Refusal::RoundOver;
    if (std::ssize(letters) != length())
        return std::ssize(letters) < length() ? Refusal::TooShort : Refusal::TooLong;
    if (letters != m_secret.letters && !vocabulary.accepts(letters))
        return Refusal::NotAWord;
    m_guesses.push_back({std::string(letters), markClassic(m_secret.letters, letters)});
    return Refusal::None;
}

} // namespace tercet::words
