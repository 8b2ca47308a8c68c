#include "Tables.h"

#include "Document.h"

#include <QCryptographicHash>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace tercet::tables {

namespace {

constexpr QStringView schema = uR"(
CREATE TABLE settings (key TEXT PRIMARY KEY, json TEXT) WITHOUT ROWID;

CREATE TABLE lists (id TEXT UNIQUE, json TEXT, words TEXT);

CREATE TABLE saves (game TEXT, turn INT, id TEXT, date TEXT, json TEXT, UNIQUE (game, turn));

CREATE INDEX savesByDate ON saves (game, date);

CREATE TABLE stars (game TEXT, level INT, stars INT, PRIMARY KEY (game, level, stars)) WITHOUT ROWID;

CREATE TABLE results (game TEXT, id TEXT, finishedAt INT, mode TEXT, kind TEXT, outcome INT,
    moves INT, par INT, seconds INT, score INT, level INT, stars INT, hinted INT, daily INT,
    onItsDay INT, seen INT, code TEXT, language TEXT, UNIQUE (id, game));

CREATE INDEX resultsByTime ON results (game, finishedAt);

CREATE INDEX resultsByCode ON results (code) WHERE code > '' AND level = 0;

CREATE INDEX resultsByDay ON results (daily, game) WHERE daily IS NOT NULL;

CREATE TABLE totals (game TEXT, mode TEXT, kind TEXT, language TEXT, outcome INT, hinted INT,
    seen INT, tries INT, games INT, moves INT, seconds INT, score INT,
    PRIMARY KEY (game, mode, kind, language, outcome, hinted, seen, tries)) WITHOUT ROWID;

CREATE TABLE levels (game TEXT, mode TEXT, level INT, stars INT,
    PRIMARY KEY (game, mode, level, stars)) WITHOUT ROWID;

CREATE TABLE dailies (game TEXT, day INT, status INT, PRIMARY KEY (game, day)) WITHOUT ROWID)";

// Adds the results after a rowid to the tables that spare every screen from reading a history.
constexpr QStringView counting = uR"(
INSERT INTO totals SELECT game, mode, kind, language, outcome, hinted, seen,
    iif(outcome = 1, min(moves, 13), 0), 1, moves, seconds, score FROM results WHERE rowid > ?
ON CONFLICT DO UPDATE SET games = games + 1, moves = min(moves, excluded.moves),
    seconds = min(seconds, excluded.seconds), score = max(score, excluded.score);

INSERT OR IGNORE INTO levels SELECT game, mode, level, stars FROM results
WHERE rowid > ? AND level > 0 AND outcome = 1;

INSERT INTO dailies SELECT game, daily, iif(outcome = 1, 2 + onItsDay, 1) FROM results NOT INDEXED
WHERE rowid > ? AND daily IS NOT NULL ON CONFLICT DO UPDATE SET status = max(status, excluded.status))";

static_assert(Statistics::mostMovesCharted < 13 && static_cast<int>(Outcome::Won) == 1
              && static_cast<int>(DailyStatus::WonLate) == 2);

// QJsonDocument holds only objects and arrays, so a value travels in an array of one.
QString encode(const QJsonValue &value)
{
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1, array.size() - 2));
}

QJsonValue decode(const QVariant &text)
{
    const QJsonDocument array = QJsonDocument::fromJson('[' + text.toByteArray() + ']');
    return array.isArray() ? array[0] : QJsonValue(text.toString());
}

std::string textAt(const QSqlQuery &row, int column)
{
    return row.value(column).toString().toStdString();
}

std::vector<Result> readResults(Database &database, const QString &sql, Database::Values values)
{
    std::vector<Result> results;
    database.run(sql, values, [&](const QSqlQuery &row) {
        const auto number = [&](int column) { return row.value(column).toInt(); };
        results.push_back({textAt(row, 1), row.value(2).toLongLong(), textAt(row, 3),
                           textAt(row, 4), static_cast<Outcome>(number(5)), number(6), number(7),
                           number(8), number(9), number(10), number(11), number(12) != 0,
                           row.isNull(13) ? std::nullopt : std::optional(number(13)),
                           number(14) != 0, number(15) != 0, textAt(row, 16), textAt(row, 17)});
    });
    return results;
}

// Every way of adding results goes through here. Returns how many were new.
int addAndCount(Database &database, const std::function<void()> &insert)
{
    const QString last = u"SELECT coalesce(max(rowid), 0) FROM main.results"_s;
    const int before = database.value(last).toInt();
    insert();
    for (const QStringView statement : counting.split(u";\n\n"))
        database.run(statement.toString(), {before});
    return database.value(last).toInt() - before;
}

std::map<int, int> starsWithoutResults(Database &database, const QString &game)
{
    std::map<int, int> stars;
    database.run(u"SELECT level, stars FROM stars WHERE game = ? ORDER BY stars"_s, {game},
                 [&](const QSqlQuery &row) { stars[row.value(0).toInt()] = row.value(1).toInt(); });
    return stars;
}

QStringList valuesInTotals(Database &database, const QString &game, QStringView column)
{
    QStringList values;
    database.run(
        u"SELECT DISTINCT %1 FROM totals WHERE game = ? AND %1 > '' ORDER BY 1"_s.arg(column),
        {game}, [&](const QSqlQuery &row) { values.append(row.value(0).toString()); });
    return values;
}

} // namespace

void create(Database &database)
{
    for (const QStringView statement : schema.split(u";\n\n"))
        database.run(statement.toString());
    database.run(u"PRAGMA user_version = %1"_s.arg(formatVersion));
}

void checkVersion(Database &database, const QString &name)
{
    const int version = database.value(u"PRAGMA %1.user_version"_s.arg(name)).toInt();
    if (version != formatVersion) {
        throw DatabaseError(version > formatVersion ? DatabaseError::NewerVersion
                                                    : DatabaseError::Damage,
                            u"format %1"_s.arg(version));
    }
}

std::optional<DatabaseError> copyFrom(Database &database, const QString &path)
{
    std::optional<DatabaseError> first;
    const auto attempt = [&](const Database::Work &work) {
        try {
            work(database);
        } catch (const DatabaseError &error) {
            first = first.value_or(error);
        }
    };
    attempt([&](Database &) { database.run(u"ATTACH ? AS other"_s, {path}); });
    attempt([&](Database &) { checkVersion(database, u"other"_s); });
    if (!first) {
        for (const QString &table :
             {u"results"_s, u"stars"_s, u"lists"_s, u"settings"_s, u"saves"_s}) {
            attempt([&](Database &) {
                database.transact([&](Database &) {
                    // Results only ever add up. Of the others, the file read last has the say.
                    if (table != u"results" && table != u"stars")
                        database.run(u"DELETE FROM main.%1"_s.arg(table));
                    addAndCount(database, [&] {
                        database.run(
                            u"INSERT OR IGNORE INTO main.%1 SELECT * FROM other.%1"_s.arg(table));
                    });
                });
            });
        }
    }
    attempt([](Database &own) { own.run(u"DETACH other"_s); });
    return first;
}

QJsonObject settings(Database &database)
{
    QJsonObject all;
    database.run(u"SELECT key, json FROM settings"_s, {}, [&](const QSqlQuery &row) {
        all[row.value(0).toString()] = decode(row.value(1));
    });
    return all;
}

void putSetting(Database &database, const QString &key, const QJsonValue &value)
{
    database.run(u"REPLACE INTO settings VALUES (coalesce(?, ''), ?)"_s, {key, encode(value)});
}

QList<SaveRow> saves(Database &database, const QString &game, QDate from, QDate to)
{
    QList<SaveRow> rows;
    database.run(
        uR"(
        SELECT turn, json, EXISTS (SELECT 1 FROM results WHERE id = saves.id AND game = saves.game)
        FROM saves WHERE rowid IN (
            SELECT rowid FROM saves WHERE game = ? AND (date = '' OR date BETWEEN ? AND ?) UNION
            SELECT * FROM (SELECT rowid FROM saves WHERE game = ? ORDER BY turn DESC LIMIT 16)))"_s,
        {game, from.toString(Qt::ISODate), to.toString(Qt::ISODate), game},
        [&](const QSqlQuery &row) {
            rows.append({row.value(0).toLongLong(), decode(row.value(1)), row.value(2).toBool()});
        });
    return rows;
}

std::pair<qint64, qint64> turns(Database &database, const QString &game)
{
    return {database.value(u"SELECT min(turn) FROM saves WHERE game = ?"_s, {game}).toLongLong(),
            database.value(u"SELECT max(turn) FROM saves WHERE game = ?"_s, {game}).toLongLong()};
}

void putSave(Database &database, const QString &game, qint64 turn, const QJsonValue &json)
{
    database.run(u"INSERT INTO saves VALUES (?, ?, ?, coalesce(?, ''), ?) ON CONFLICT DO UPDATE "
                 "SET id = excluded.id, date = excluded.date, json = excluded.json"_s,
                 {game, turn, json[u"id"].toString(), json[u"date"].toString(), encode(json)});
}

void removeSave(Database &database, const QString &game, qint64 turn)
{
    database.run(u"DELETE FROM saves WHERE game = ? AND turn = ?"_s, {game, turn});
}

int addResults(Database &database, const QString &game, std::span<const Result> results)
{
    const auto text = [](const std::string &utf8) { return QString::fromStdString(utf8); };
    const QString sql =
        u"INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"_s;
    return addAndCount(database, [&] {
        for (const Result &result : results) {
            database.run(sql,
                         {game, text(result.id), qint64{result.finishedAt}, text(result.mode),
                          text(result.kind), static_cast<int>(result.outcome), result.moves,
                          result.par, result.seconds, result.score, result.level, result.stars,
                          result.hinted, result.daily ? QVariant(*result.daily) : QVariant(),
                          result.onItsDay, result.seen, text(result.code), text(result.language)});
        }
    });
}

bool hasResult(Database &database, const QString &game, const QString &id)
{
    return database.value(u"SELECT 1 FROM results WHERE id = ? AND game = ?"_s, {id, game})
        .isValid();
}

bool hasPlayed(Database &database, const QString &game, const QString &code, Day day)
{
    return database
        .value(
            u"SELECT 1 FROM results WHERE code = ? AND code > '' AND level = 0 UNION ALL SELECT 1 "
            "FROM results WHERE daily = ? AND game = ? AND code = '' LIMIT 1"_s,
            {code, day, game})
        .isValid();
}

QStringList dailyCodes(Database &database, const QString &game, Day day)
{
    QStringList codes;
    database.run(u"SELECT code FROM results WHERE daily = ? AND game = ? ORDER BY finishedAt"_s,
                 {day, game}, [&](const QSqlQuery &row) { codes.append(row.value(0).toString()); });
    return codes;
}

std::vector<Result> latestResults(Database &database, const QString &game, qint64 until, int count,
                                  const Filter &filter)
{
    return readResults(database,
                       u"SELECT * FROM results WHERE game = ? AND finishedAt <= ? "
                       "AND coalesce(?, '') IN ('', mode) AND coalesce(?, '') IN ('', language) "
                       "ORDER BY finishedAt DESC, rowid DESC LIMIT ?"_s,
                       {game, until, filter.mode, filter.language, count});
}

Statistics statistics(Database &database, const GameFormat &game, const Filter &filter)
{
    Statistics all;
    for (const auto &[level, stars] : starsWithoutResults(database, game.id))
        all.stars[{modeFrom(game.modes, Mode::Levels).value_or(0), level}] = stars;
    database.run(u"SELECT mode, level, max(stars) FROM levels WHERE game = ? GROUP BY 1, 2"_s,
                 {game.id}, [&](const QSqlQuery &row) {
                     if (const std::optional<int> mode = modeNamed(game.modes, textAt(row, 0))) {
                         int &stars = all.stars[{*mode, row.value(1).toInt()}];
                         stars = std::max(stars, row.value(2).toInt());
                     }
                 });
    database.run(u"SELECT mode, kind, outcome, moves, seconds, score, hinted, seen, games "
                 "FROM totals WHERE game = ? "
                 "AND coalesce(?, '') IN ('', mode) AND coalesce(?, '') IN ('', language)"_s,
                 {game.id, filter.mode, filter.language}, [&](const QSqlQuery &row) {
                     all.add({.mode = textAt(row, 0),
                              .kind = textAt(row, 1),
                              .outcome = static_cast<Outcome>(row.value(2).toInt()),
                              .moves = row.value(3).toInt(),
                              .seconds = row.value(4).toInt(),
                              .score = row.value(5).toInt(),
                              .hinted = row.value(6).toBool(),
                              .seen = row.value(7).toBool()},
                             game.modes, row.value(8).toInt());
                 });
    database.run(u"SELECT day, status FROM dailies WHERE game = ?"_s, {game.id},
                 [&](const QSqlQuery &row) {
                     all.dailies.emplace_hint(all.dailies.end(), row.value(0).toInt(),
                                              static_cast<DailyStatus>(row.value(1).toInt()));
                 });
    return all;
}

QStringList playedModes(Database &database, const QString &game)
{
    return valuesInTotals(database, game, u"mode");
}

QStringList playedLanguages(Database &database, const QString &game)
{
    return valuesInTotals(database, game, u"language");
}

QList<QJsonObject> lists(Database &database)
{
    QList<QJsonObject> all;
    database.run(u"SELECT json FROM lists ORDER BY rowid"_s, {},
                 [&](const QSqlQuery &row) { all.append(decode(row.value(0)).toObject()); });
    return all;
}

StoredList list(Database &database, const QString &id)
{
    return {decode(database.value(u"SELECT json FROM lists WHERE id = ?"_s, {id})).toObject(),
            database.value(u"SELECT words FROM lists WHERE id = ?"_s, {id}).toString()};
}

void putList(Database &database, const StoredList &added)
{
    database.run(u"INSERT INTO lists VALUES (?, ?, ?) "
                 "ON CONFLICT (id) DO UPDATE SET json = excluded.json, words = excluded.words"_s,
                 {added.id(), encode(added.description), added.words});
}

void removeList(Database &database, const QString &id)
{
    database.run(u"DELETE FROM lists WHERE id = ?"_s, {id});
}

Profile readProfile(Database &database, const GameFormats &games)
{
    Profile profile{settings(database), {}, {}};
    for (const GameFormat *game : games) {
        Profile::Part &part = profile.games[game->id];
        database.run(u"SELECT json FROM saves WHERE game = ? ORDER BY turn DESC"_s, {game->id},
                     [&](const QSqlQuery &row) { part.saves.append(decode(row.value(0))); });
        part.results = readResults(
            database, u"SELECT * FROM results WHERE game = ? ORDER BY finishedAt, rowid"_s,
            {game->id});
        part.stars = starsWithoutResults(database, game->id);
    }
    for (const QJsonObject &description : lists(database))
        profile.lists.push_back(list(database, description[u"id"].toString()));
    return profile;
}

int addHistory(Database &database, const Profile &profile)
{
    int added = 0;
    for (const auto &[game, part] : profile.games) {
        added += addResults(database, game, part.results);
        for (const auto &[level, stars] : part.stars)
            database.run(u"INSERT OR IGNORE INTO stars VALUES (?, ?, ?)"_s, {game, level, stars});
    }
    for (StoredList each : profile.lists) {
        // A list that was edited on one side is kept both ways.
        if (const QString ours = list(database, each.id()).words;
            !ours.isEmpty() && ours != each.words) {
            const QByteArray digest =
                QCryptographicHash::hash(each.words.toUtf8(), QCryptographicHash::Sha256);
            each.description[u"id"] = QString::fromLatin1(digest.first(8).toHex());
        }
        if (list(database, each.id()).id().isEmpty())
            putList(database, each);
    }
    return added;
}

void addProfile(Database &database, const Profile &profile)
{
    addHistory(database, profile);
    for (const QString &key : profile.settings.keys())
        putSetting(database, key, profile.settings[key]);
    for (const auto &[game, part] : profile.games) {
        for (qint64 turn = part.saves.size(); const auto saved : part.saves)
            putSave(database, game, turn--, saved);
    }
}

} // namespace tercet::tables
