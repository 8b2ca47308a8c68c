#pragma once

#include "Database.h"
#include "GameFormat.h"
#include "Profile.h"
#include "Statistics.h"

/// All the SQL that knows the tables. docs/formats.md describes them.
namespace tercet::tables {

void create(Database &database);
/// Throws unless the database of this name, "main" or an attached one, is of this format.
void checkVersion(Database &database, const QString &name);
/// Takes from another file every table that can be read. Returns the first error.
std::optional<DatabaseError> copyFrom(Database &database, const QString &path);

QJsonObject settings(Database &database);
void putSetting(Database &database, const QString &key, const QJsonValue &value);

struct SaveRow
{
    /// The higher, the more recently the game was shown.
    qint64 turn = 0;
    QJsonValue json;
    bool counted = false;
};

/// The dailies between these dates, the few last shown, and all that are not dailies.
QList<SaveRow> saves(Database &database, const QString &game, QDate from, QDate to);
/// The lowest and the highest in use.
std::pair<qint64, qint64> turns(Database &database, const QString &game);
void putSave(Database &database, const QString &game, qint64 turn, const QJsonValue &json);
void removeSave(Database &database, const QString &game, qint64 turn);

/// Leaves out those whose id has a result already. Returns how many were new.
int addResults(Database &database, const QString &game, std::span<const Result> results);
bool hasResult(Database &database, const QString &game, const QString &id);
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

/// Without their words.
QList<QJsonObject> lists(Database &database);
StoredList list(Database &database, const QString &id);
/// In place of any list of its id.
void putList(Database &database, const StoredList &added);
void removeList(Database &database, const QString &id);

Profile readProfile(Database &database, const GameFormats &games);
/// Adds the results, stars and lists that are new. Returns how many results were.
int addHistory(Database &database, const Profile &profile);
/// The same with its settings and saves too, into an empty database.
void addProfile(Database &database, const Profile &profile);

} // namespace tercet::tables
