#include "BoardsCoach.h"

#include <cmath>
#include <iterator>
#include <set>

namespace tercet::words {

std::vector<std::string> BoardsCoach::candidates(const Position &position) const
{
    std::set<std::string> all;
    for (const History history : position)
        std::ranges::move(m_coach.candidates(history), std::inserter(all, all.end()));
    return {all.begin(), all.end()};
}

std::string BoardsCoach::bestGuess(const Position &position) const
{
    if (position.size() == 1)
        return m_coach.bestGuess(position.front());
    // A word that is certain must be played at some time, and tells the most now.
    for (const History history : position) {
        if (const auto fitting = m_coach.candidates(history); fitting.size() == 1)
            return fitting.front();
    }
    std::vector<std::string> pool = candidates(position);
    if (pool.empty())
        return {};
    const auto triesLeft = m_coach.rules().tries - std::ssize(position.front());
    if (triesLeft > std::ssize(position))
        std::ranges::copy(m_coach.lists().guesses, std::back_inserter(pool));
    const std::vector<double> costs = costsOf(position, pool);
    return pool[std::ranges::min_element(costs) - costs.begin()];
}

Verdict BoardsCoach::judgeLast(const Position &position) const
{
    Position before = position;
    for (std::vector<Guess> &history : before)
        history.pop_back();
    if (position.size() == 1)
        return m_coach.judge(before.front(), position.front().back());

    Verdict verdict{.coachsGuess = bestGuess(before)};
    if (verdict.coachsGuess.empty())
        return verdict;
    for (std::size_t board = 0; board < position.size(); ++board) {
        const Verdict part = outcomeOf(m_coach.candidates(before[board]), position[board].back(),
                                       m_coach.rules().marking);
        verdict.before += part.before;
        verdict.after += part.after;
        verdict.luck += part.luck;
    }
    verdict.luck /= static_cast<int>(position.size());
    const std::vector<double> costs =
        costsOf(before, {position.front().back().letters, verdict.coachsGuess});
    verdict.skill =
        std::clamp(100 - static_cast<int>(std::lround(100 * (costs[0] - costs[1]))), 0, 100);
    return verdict;
}

std::vector<double> BoardsCoach::costsOf(const Position &position,
                                         const std::vector<std::string> &guesses) const
{
    std::vector<double> costs(guesses.size());
    for (const History history : position) {
        const std::vector<std::string> fitting = m_coach.candidates(history);
        const PatternTable table(fitting, guesses, m_coach.rules().marking);
        const auto count = static_cast<int>(fitting.size());
        for (std::size_t guess = 0; guess < guesses.size(); ++guess) {
            std::vector<int> sizes(table.allCorrect() + 1);
            for (int secret = 0; secret < count; ++secret)
                ++sizes[table.rowOf(secret)[guess]];
            sizes.pop_back();
            for (const int size : sizes)
                costs[guess] += size == 0 ? 0
                                          : estimatedGuesses(size) / count
                                                / static_cast<double>(position.size());
        }
    }
    return costs;
}

} // namespace tercet::words
