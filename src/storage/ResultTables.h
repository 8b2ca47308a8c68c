#pragma once

#include "Database.h"
#include "Profile.h"
#include "Statistics.h"

namespace tercet::tables {

Result resultIn(const SqlRow &row);
/// Leaves out those that are here already, and returns how many were new. Of two plays that each
/// took themselves for a daily's first, the later becomes a replay.
int addResults(Database &database, const GameFormat &game, std::span<const Result> results);
/// Returns whether they are more than the level had.
bool addStars(Database &database, const QString &game, const LevelStars &won);

/// Whether this daily has a result: by its code, or by its day where format 1 kept no code.
bool hasPlayed(Database &database, const QString &game, const QString &code, Day day);
/// The codes in the results of that day's daily, from the first played.
QStringList dailyCodes(Database &database, const QString &game, Day day);

/// A mode's saved name, and a language. An empty one stands for all.
struct Filter
{
    QString mode = {};
    QString language = {};
};

/// The latest that were finished by then, newest first.
std::vector<Result> latestResults(Database &database, const QString &game, qint64 until, int count,
                                  const Filter &filter);
/// Costs the same however many games were played. Stars and dailies are not filtered.
Statistics statistics(Database &database, const GameFormat &game, const Filter &filter = {});
/// The values of a Filter that some result has.
QStringList playedModes(Database &database, const QString &game);
QStringList playedLanguages(Database &database, const QString &game);

} // namespace tercet::tables
