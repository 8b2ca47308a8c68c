#include "ListTables.h"

#include "Fields.h"

using namespace Qt::StringLiterals;

namespace tercet::tables {

namespace {

std::vector<StoredList> selectLists(Database &database, const QString &sql,
                                    const QVariantList &values = {})
{
    std::vector<StoredList> found;
    database.run(sql, values, [&](const SqlRow &row) { found.push_back(listIn(row)); });
    return found;
}

QString packColumnOf(const QString &table)
{
    return table == u"packs" ? u"id"_s : u"pack"_s;
}

} // namespace

StoredList listIn(const SqlRow &row)
{
    return {decodeJson(row.bytes(2)).toObject(), row.text(3), row.text(0)};
}

std::vector<StoredList> lists(Database &database)
{
    return selectLists(database, u"SELECT key, id, json, '' FROM lists ORDER BY rowid"_s);
}

StoredList list(Database &database, const QString &key)
{
    std::vector<StoredList> found =
        selectLists(database, u"SELECT * FROM lists WHERE key = ?"_s, {key});
    return found.empty() ? StoredList() : std::move(found.front());
}

bool mergeList(Database &database, StoredList offered)
{
    std::vector<StoredList> ours =
        selectLists(database, u"SELECT * FROM lists WHERE id = ? ORDER BY key = ? DESC, rowid"_s,
                    {offered.id(), offered.key});
    if (std::ranges::any_of(ours, [&](const StoredList &own) { return own.covers(offered); }))
        return false;
    std::erase_if(ours, [&](const StoredList &own) { return !offered.covers(own); });
    // Saves and settings know a list by its key, so a later version takes over the earlier's.
    if (!ours.empty())
        offered.key = ours.front().key;
    else if (offered.key.isEmpty())
        offered.key = offered.id();
    if (ours.empty()
        && database.value(u"SELECT 1 FROM lists WHERE key = ?"_s, {offered.key}).isValid())
        offered.key = database.newKey();
    for (const StoredList &own : ours) {
        if (own.key != offered.key)
            removeList(database, own.key);
    }
    database.run(u"INSERT INTO lists VALUES (?, ?, ?, ?) "
                 "ON CONFLICT DO UPDATE SET json = excluded.json, words = excluded.words"_s,
                 {offered.key, offered.id(), QString::fromUtf8(encodeJson(offered.description)),
                  offered.words});
    return true;
}

void removeList(Database &database, const QString &key)
{
    database.run(u"DELETE FROM lists WHERE key = ?"_s, {key});
}

StoredPacks readPacks(const Database::ReadTable &readTable)
{
    StoredPacks stored;
    readTable(u"packs"_s, [&](const SqlRow &row) {
        stored.packs.push_back({row.text(0), row.text(1), row.number(2), row.text(3)});
    });
    readTable(u"runs"_s, [&](const SqlRow &row) {
        stored.runs.push_back({row.text(0), row.text(1), row.text(2)});
    });
    readTable(u"replies"_s, [&](const SqlRow &row) {
        stored.replies.push_back({row.text(0), row.text(1)});
    });
    return stored;
}

StoredPacks pack(Database &database, const QString &id)
{
    return readPacks([&](const QString &table, const Database::EachRow &use) {
        database.run(
            u"SELECT * FROM %1 WHERE %2 = ? ORDER BY rowid"_s.arg(table, packColumnOf(table)), {id},
            use);
    });
}

std::vector<PackSummary> packSummaries(Database &database)
{
    std::vector<PackSummary> found;
    database.run(
        u"SELECT id, name, wordCount, (SELECT count(*) FROM replies WHERE pack = packs.id) "
        "FROM packs ORDER BY rowid DESC"_s,
        {}, [&](const SqlRow &row) {
            found.push_back({row.text(0), row.text(1), row.number(2), row.number(3)});
        });
    return found;
}

int mergePacks(Database &database, const StoredPacks &offered)
{
    int changed = 0;
    for (const auto &[id, name, wordCount, code] : offered.packs)
        changed += database.run(u"INSERT OR IGNORE INTO packs VALUES (?, ?, ?, ?)"_s,
                                {id, name, wordCount, code});
    // Of two names for one run, every device must choose alike.
    for (const auto &[id, packId, player] : offered.runs) {
        changed += database.run(u"INSERT INTO runs VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
                                "SET player = excluded.player WHERE player < excluded.player"_s,
                                {id, packId, player});
    }
    for (const auto &[packId, code] : offered.replies)
        changed += database.run(u"INSERT OR IGNORE INTO replies VALUES (?, ?)"_s, {packId, code});
    return changed;
}

void putRun(Database &database, const StoredPacks::Run &run)
{
    database.run(u"INSERT INTO runs VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
                 "SET player = excluded.player WHERE excluded.player > ''"_s,
                 {run.id, run.pack, run.player});
}

void removePack(Database &database, const QString &id)
{
    for (const QString &table : {u"packs"_s, u"runs"_s, u"replies"_s})
        database.run(u"DELETE FROM %1 WHERE %2 = ?"_s.arg(table, packColumnOf(table)), {id});
}

} // namespace tercet::tables
