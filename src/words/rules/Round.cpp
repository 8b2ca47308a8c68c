#include "Round.h"

namespace tercet::words {

bool Round::isWon() const
{
    return !m_guesses.empty() && m_guesses.back().letters == secret().letters;
}

bool Round::isOver() const
{
    return isWon() || m_gaveUp || std::ssize(m_guesses) == rules().tries;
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

Refusal Round::submit(std::string_view letters, bool isListed)
{
    if (isOver())
        return Refusal::RoundOver;
    if (std::ssize(letters) != length())
        return std::ssize(letters) < length() ? Refusal::TooShort : Refusal::TooLong;
    if (!isPlayable(letters) || !(isListed || rules().anyLetters || letters == secret().letters))
        return Refusal::NotAWord;
    if (rules().hard && m_hardMode.check(letters))
        return Refusal::BreaksHardMode;
    m_guesses.push_back({std::string(letters), mark(secret().letters, letters, rules().marking)});
    m_hardMode.learn(m_guesses.back(), rules().marking);
    return Refusal::None;
}

bool Round::giveUp()
{
    if (isOver())
        return false;
    m_gaveUp = true;
    return true;
}

} // namespace tercet::words
