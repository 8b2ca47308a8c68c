#pragma once

#include "Backup.h"
#include "LassoFormat.h"
#include "ProximityFormat.h"
#include "ResultTables.h"
#include "Schema.h"
#include "WordsFormat.h"

#include <QCoreApplication>

namespace tercet {

inline GameFormats allFormats()
{
    return {&proximity::format(), &words::format(), &lasso::format()};
}

inline void check(bool holds, const char *what)
{
    if (!holds)
        qFatal("Not true: %s", what);
}

/// Qt loads no database driver without an application.
inline int startApplication(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

/// A save that can be played is the same game once it is written and read again, and can be shown.
inline void checkSave(const SaveRow &row, const GameFormat &game)
{
    const std::optional<SavedGame> saved = readSave(row, game);
    if (!saved)
        return;
    const std::optional<SavedGame> again = readSave(rowOf(*saved, game), game);
    check(again && again->play == saved->play && again->standing == saved->standing,
          "a save reads back");
    const RuleSet &rules = *game.rulesOf(saved->code);
    check(rules.leadsTo(*saved, *saved), "a save leads to itself");
    const SavePreview preview = rules.previewOf(*saved);
    check(preview.cells.size() % preview.columns == 0, "a preview is a rectangle");
    categoryOf(*saved, game);
}

inline void checkTotals(const Statistics &stored, const std::vector<Result> &results, Modes modes)
{
    Statistics summed;
    for (const Result &result : results)
        summed.add(result, modes);
    const auto figures = [](const Statistics &all) {
        return std::tie(all.played, all.won, all.hinted, all.contests, all.contestsWon,
                        all.winsByMoves, all.dailies, all.bests);
    };
    check(figures(stored) == figures(summed), "the totals are those of the results");
}

inline Profile mergedAfresh(Database &database, const Profile &profile)
{
    database.transact([&](Database &) {
        tables::create(database);
        tables::merge(database, profile, allFormats());
    });
    return tables::readProfile(database, allFormats());
}

/// Whatever was read goes into a database whole, and from there through a backup into another.
inline void checkMergeOf(const Profile &profile)
{
    Database database(QStringLiteral(":memory:"));
    const Profile stored = mergedAfresh(database, profile);
    check(stored.settings == profile.settings, "the database keeps the settings");
    for (const GameFormat *game : allFormats()) {
        const Profile::Part &part = stored.games.at(game->id);
        checkTotals(tables::statistics(database, *game), part.results, game->modes);
        for (const SaveRow &row : part.saves)
            checkSave(row, *game);
        if (!profile.games.contains(game->id))
            continue;
        for (const Result &result : profile.games.at(game->id).results)
            check(std::ranges::count(part.results, result.id, &Result::id) > 0,
                  "the database keeps every result");
        for (const SaveRow &row : profile.games.at(game->id).saves) {
            const auto standsFor = [&](const SaveRow &kept) { return kept.id == row.id; };
            check(row.isFinished() || std::ranges::any_of(part.saves, standsFor),
                  "the database keeps every unfinished game");
        }
    }
    database.transact([&](Database &) {
        check(!tables::lacksPartOf(database, profile, allFormats()), "a second merge adds nothing");
    });
    const QByteArray backup = formatBackup(stored);
    Database other(QStringLiteral(":memory:"));
    check(formatBackup(mergedAfresh(other, parseBackup(backup, allFormats()))) == backup,
          "a backup keeps everything");
}

} // namespace tercet
