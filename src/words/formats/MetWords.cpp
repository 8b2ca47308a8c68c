#include "MetWords.h"

#include "WordsFormat.h"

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
        int solved = result.outcome == Outcome::Won ? -1 : result.score;
        for (Word &word : puzzle->secrets()) {
            if (known.insert(puzzle->language + word.letters).second)
                met.push_back({std::move(word), puzzle->language, (solved & 1) == 0});
            solved >>= 1;
        }
    }
    return met;
}

} // namespace tercet::words
