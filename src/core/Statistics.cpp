#include "Statistics.h"

#include <algorithm>

namespace tercet {

namespace {

DailyStatus statusOf(const Result &result)
{
    if (result.outcome != Outcome::Won)
        return DailyStatus::Lost;
    return result.onItsDay ? DailyStatus::Won : DailyStatus::WonLate;
}

template <typename T>
void raise(T &value, T candidate)
{
    value = std::max(value, candidate);
}

// In the other modes a player can choose, or already know, an easy puzzle.
bool setsRecords(const Result &result)
{
    const bool wasDealt = result.mode == "classic" || result.mode == "daily"
                          || result.mode == "quick" || result.mode == "drill";
    return wasDealt && !result.hinted;
}

void countWin(Statistics &statistics, const Result &result)
{
    ++statistics.won;
    ++statistics.winsByMoves[result.moves];
    if (result.level > 0)
        raise(statistics.starsByLevel[result.level], result.stars);
    if (!setsRecords(result))
        return;
    const Best own{result.moves, result.seconds, result.score};
    Best &best = statistics.bestByKind.try_emplace(result.kind, own).first->second;
    best = {std::min(best.moves, own.moves), std::min(best.seconds, own.seconds),
            std::max(best.score, own.score)};
}

} // namespace

Statistics summarise(std::span<const Result> results)
{
    Statistics statistics;
    for (const Result &result : results) {
        ++statistics.played;
        statistics.hinted += result.hinted ? 1 : 0;
        if (result.outcome == Outcome::Won)
            countWin(statistics, result);
        if (result.mode != "drill") {
            ++statistics.contests;
            statistics.contestsWon += result.outcome == Outcome::Won ? 1 : 0;
        }
        if (result.daily)
            raise(statistics.dailies[*result.daily], statusOf(result));
    }
    Streak &streak = statistics.latestStreak;
    for (const auto &[day, status] : statistics.dailies) {
        if (status == DailyStatus::Won) {
            streak = {streak.lengthOn(day) + 1, day};
            raise(statistics.bestStreak, streak.length);
        }
    }
    return statistics;
}

} // namespace tercet
