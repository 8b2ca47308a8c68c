#pragma once

#include "Database.h"
#include "StoredList.h"

namespace tercet::tables {

StoredList listIn(const SqlRow &row);
/// Without their words, in the order in which they came.
std::vector<StoredList> lists(Database &database);
/// Its id is empty if there is none.
StoredList list(Database &database, const QString &key);
/// Adds a version of a list unless one that is here covers it, in place of those that it covers.
/// Returns whether anything changed.
bool mergeList(Database &database, StoredList offered);
void removeList(Database &database, const QString &key);

StoredPacks readPacks(const Database::ReadTable &readTable);
/// One pack, with its runs and replies.
StoredPacks pack(Database &database, const QString &id);

struct PackSummary
{
    QString id;
    QString name;
    int wordCount = 0;
    int replyCount = 0;
};

/// Newest first.
std::vector<PackSummary> packSummaries(Database &database);
/// Returns how many rows were new, or gained a player.
int mergePacks(Database &database, const StoredPacks &offered);
/// A run with no player keeps the name that it has.
void putRun(Database &database, const StoredPacks::Run &run);
/// With its runs and replies.
void removePack(Database &database, const QString &id);

} // namespace tercet::tables
