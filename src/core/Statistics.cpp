#include "Statistics.h"

namespace tercet {

namespace {

template <typename T>
void keepGreater(T &value, T candidate)
{
    value = std::max(value, candidate);
}

} // namespace

void Statistics::add(const Result &result, Modes modes, int games)
{
    // A mode that this version does not know counts as an ordinary one.
    const std::optional<int> row = modeNamed(modes, result.mode);
    const Mode mode = row ? modes[*row] : Mode();
    const bool isWin = result.outcome == Outcome::Won;
    played += games;
    hinted += result.hinted ? games : 0;
    contests += mode.canBeLost ? games : 0;
    if (result.daily) {
        const DailyStatus win = result.onItsDay ? DailyStatus::Won : DailyStatus::WonLate;
        keepGreater(dailies[*result.daily], isWin ? win : DailyStatus::Lost);
    }
    if (!isWin)
        return;

    won += games;
    contestsWon += mode.canBeLost ? games : 0;
    if (mode.canBeLost && !result.seen && result.moves >= 1 && result.moves <= mostMovesCharted)
        winsByMoves.at(result.moves - 1) += games;
    if (row && result.level > 0)
        keepGreater(stars[{*row, result.level}], result.stars);
    if (!mode.setsBests || result.hinted || result.seen)
        return;
    const Best own{result.moves, result.seconds, result.score};
    Best &best = bests.try_emplace(result.category, own).first->second;
    best = {std::min(best.moves, own.moves), std::min(best.seconds, own.seconds),
            std::max(best.score, own.score)};
}

DailyStatus Statistics::dailyOn(Day day) const
{
    const auto found = dailies.find(day);
    return found == dailies.end() ? DailyStatus::Unplayed : found->second;
}

int Statistics::starsOf(int mode, int level) const
{
    const auto found = stars.find({mode, level});
    return found == stars.end() ? 0 : found->second;
}

int Statistics::streakOn(Day today) const
{
    const Day last = dailyOn(today) == DailyStatus::Won ? today : today - 1;
    int length = 0;
    for (auto daily = std::reverse_iterator(dailies.upper_bound(last));
         daily != dailies.rend() && daily->first == last - length
         && daily->second == DailyStatus::Won;
         ++daily)
        ++length;
    return length;
}

int Statistics::bestStreakBy(Day today) const
{
    int best = 0;
    int length = 0;
    Day lastWin = 0;
    for (const auto &[day, status] : dailies) {
        if (day > today || status != DailyStatus::Won)
            continue;
        length = day == lastWin + 1 ? length + 1 : 1;
        lastWin = day;
        keepGreater(best, length);
    }
    return best;
}

} // namespace tercet
