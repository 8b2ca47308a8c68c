#pragma once

#include "WordPuzzle.h"

#include <atomic>
#include <functional>
#include <span>

namespace tercet::words {

class GuessSearch;

using History = std::span<const Guess>;

/// Advises from the marks seen so far. It is never told the secret.
class WordCoach
{
public:
    struct Lists
    {
        std::vector<std::string> secrets;
        /// What else the coach may play.
        std::vector<std::string> guesses;
    };

    /// A try, as judged after the round.
    struct Verdict
    {
        int before = 0;
        int after = 0;
        /// 100 for as good as the coach's guess, down to 0 for a whole try worse on average.
        int skill = 0;
        /// The share of the possible secrets, in percent, that would have left more words.
        int luck = 0;
        std::string coachsGuess = {};
    };

    struct Record
    {
        int games = 0;
        int total = 0;
        int worst = 0;
        std::string opener;
    };

    /// Once `cancelled` is set, calls end quickly with answers of no worth.
    WordCoach(Lists lists, Rules rules, const std::atomic<bool> *cancelled = nullptr);

    /// The secrets that fit, in their list's order.
    std::vector<std::string> candidates(History history) const;
    /// Empty if no secret fits.
    std::string bestGuess(History history) const;
    std::vector<Verdict> review(History history) const;
    /// Plays every secret, with no limit on tries. Reports the number of secrets found so far.
    Record playAll(const std::function<void(int)> &onProgress = {}) const;

private:
    std::string bestFor(History history, const std::vector<std::string> &fitting) const;
    GuessSearch searchFor(History history, const std::vector<std::string> &fitting,
                          const std::vector<std::string> &more) const;
    Verdict judge(History before, const Guess &guess) const;
    void playOn(std::vector<Guess> &history, const std::vector<std::string> &fitting,
                Record &record, const std::function<void(int)> &onProgress) const;

    Lists m_lists;
    Rules m_rules;
    const std::atomic<bool> &m_cancelled;
};

} // namespace tercet::words
