#include "Round.h"

namespace tercet::words {

Round::Round(Puzzle puzzle) : m_puzzle(std::move(puzzle))
{
    for (Word &word : m_puzzle.secrets())
        m_boards.push_back({std::move(word)});
}

const std::vector<Guess> &Round::guesses() const
{
    const auto rows = [](const Board &board) { return board.guesses.size(); };
    return std::ranges::max_element(m_boards, {}, rows)->guesses;
}

bool Round::rulesOut(char letter, int place) const
{
    return std::ranges::all_of(m_boards, [&](const Board &board) {
        return board.isSolved() || board.rulesOut(letter, place);
    });
}

std::string Round::given() const
{
    std::string letters(length(), gap);
    if (rules().twist == Twist::FirstLetter) {
        letters = m_boards.front().greens();
        letters.front() = secret().letters.front();
    }
    return letters;
}

Refusal Round::check(std::string_view letters, bool isListed) const
{
    if (isOver())
        return Refusal::RoundOver;
    if (std::ssize(letters) != length())
        return std::ssize(letters) < length() ? Refusal::TooShort : Refusal::TooLong;
    const bool isSecret = std::ranges::any_of(
        m_boards, [&](const Board &board) { return board.secret.letters == letters; });
    if (!fitsAPack(letters) || !(isListed || rules().anyLetters || isSecret))
        return Refusal::NotAWord;
    if (rules().twist == Twist::FirstLetter && letters.front() != secret().letters.front())
        return Refusal::WrongStart;
    if (rules().hard && m_hardMode.check(letters))
        return Refusal::BreaksHardMode;
    return std::ranges::count(guesses(), letters, &Guess::letters) > 0 ? Refusal::Repeated
                                                                       : Refusal::None;
}

Refusal Round::submit(std::string_view letters, bool isListed,
                      std::span<const Word> remainingSecrets)
{
    if (const Refusal refusal = check(letters, isListed); refusal != Refusal::None)
        return refusal;
    if (rules().twist == Twist::Dodge)
        m_boards.front().dodge(letters, remainingSecrets, rules().marking);
    play(letters);
    return Refusal::None;
}

bool Round::replay(std::string_view letters)
{
    const Refusal refusal = check(letters, true);
    if (refusal != Refusal::None && refusal != Refusal::Repeated)
        return false;
    play(letters);
    return true;
}

bool Round::giveUp()
{
    if (isOver())
        return false;
    m_gaveUp = true;
    return true;
}

void Round::play(std::string_view letters)
{
    for (Board &board : m_boards) {
        if (!board.isSolved())
            board.guesses.push_back(
                {std::string(letters), mark(board.secret.letters, letters, rules().marking)});
    }
    m_hardMode.learn(guesses().back(), rules().marking);
}

} // namespace tercet::words
