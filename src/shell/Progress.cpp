#include "Progress.h"

#include "Dates.h"
#include "Languages.h"

namespace tercet {

namespace {

int nextLevelAfter(const SavedGame *last, const QList<int> &stars)
{
    if (last != nullptr && !last->isFinished())
        return last->level;
    // A player who skipped ahead goes on from there, and comes back for the rest afterwards.
    qsizetype index = stars.indexOf(0, last != nullptr ? last->level - 1 : 0);
    if (index < 0)
        index = stars.indexOf(0);
    return static_cast<int>(index < 0 ? stars.size() : index) + 1;
}

} // namespace

Progress Progress::of(const GameFormat &format, const SaveSlots &saves,
                      const Statistics &statistics, QDate today, const QString &dailyLanguage)
{
    Progress progress;
    const auto daily = [&, mode = *modeFrom(format.modes, Mode::Daily)](const QString &language) {
        const SavedGame *game = saves.inSlotOf({.mode = mode, .date = today, .language = language});
        return game != nullptr ? *game : SavedGame();
    };
    const auto isLost = [&](const QString &language) {
        return daily(language).isFinished() && !daily(language).standing.won;
    };
    progress.dailyBegun = daily(dailyLanguage).isInProgress();
    progress.dailyWon = daily(dailyLanguage).standing.won;
    progress.dailyLost = isLost(dailyLanguage);
    progress.dailyMoves = daily(dailyLanguage).standing.moves;
    progress.dailiesAllLost =
        statistics.dailyOn(dayOf(today)) == DailyStatus::Lost
        && (!format.dailyPerLanguage || std::ranges::all_of(languages(), isLost));
    progress.streak = progress.dailiesAllLost ? 0 : statistics.streakOn(dayOf(today));
    progress.bestStreak = statistics.bestStreakBy(dayOf(today));

    for (int mode = 0; mode < std::ssize(format.modes); ++mode) {
        if (format.modes[mode].source != Mode::Levels)
            continue;
        Ladder &ladder = progress.ladders[progress.levelMode = mode];
        for (int level = 1; level <= format.modes[mode].levels; ++level)
            ladder.stars.append(statistics.starsOf(mode, level));
        ladder.next = nextLevelAfter(saves.inSlotOf({.mode = mode}), ladder.stars);
    }
    const SavedGame *lastLevel = saves.find([&](const SavedGame &game) {
        return game.level > 0 && !progress.ladders[game.mode].isDone();
    });
    if (lastLevel != nullptr)
        progress.levelMode = lastLevel->mode;

    const SavedGame *next = saves.toContinue(today);
    const SavedGame shown = saves.isEmpty() ? SavedGame() : saves.current();
    const Mode last = saves.isEmpty() ? Mode{.counts = false} : format.modes[shown.mode];
    progress.modeToPlay = next ? next->mode : format.rulesOf(shown.code).freeMode;
    if (next && next->isInProgress()) {
        progress.canContinue = true;
        progress.movesToContinue = next->standing.moves;
        progress.playsLevel = next->level > 0;
        if (progress.playsLevel)
            progress.levelMode = next->mode;
        return progress;
    }
    // The levels go on, unless the player's last choice was a free game.
    const bool choseFreeGame =
        last.counts && (last.source == Mode::Dealt || last.source == Mode::Code);
    progress.playsLevel = !choseFreeGame && !progress.ladders.value(progress.levelMode).isDone();
    return progress;
}

} // namespace tercet
