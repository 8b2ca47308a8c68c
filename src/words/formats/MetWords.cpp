#include "MetWords.h"

#include "RoundRules.h"

#include <set>

namespace tercet::words {

std::vector<MetWord> wordsMetIn(std::span<const Result> results)
{
    std::vector<MetWord> met;
    std::set<std::string> known;
    for (const Result &result : results) {
        const std::optional<Puzzle> puzzle = puzzleIn(result.code);
        if (!puzzle)
            continue;
        for (int board = 0; Word & word : puzzle->secrets()) {
            const bool isFound = result.outcome == Outcome::Won
                                 || std::ranges::count(result.solvedBoards, board) > 0;
            if (known.insert(puzzle->language + word.letters).second)
                met.push_back({std::move(word), puzzle->language, !isFound});
            ++board;
        }
    }
    return met;
}

} // namespace tercet::words
