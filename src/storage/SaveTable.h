#pragma once

#include "Database.h"
#include "Profile.h"
#include "SavedGame.h"

namespace tercet::tables {

/// In a mode that does not keep them all, this many finished games keep their saves.
inline constexpr int finishedSavesKept = 50;

/// A field that is left empty lets any save through.
struct SaveFilter
{
    SaveRow::Stage from = SaveRow::Unplayable;
    SaveRow::Stage to = SaveRow::Won;
    QString key = {};
    QString id = {};
    QString mode = {};
    int level = 0;
    QDate date = {};
    QString language = {};
    QString code = {};
    int most = -1;
};

SaveRow saveIn(const SqlRow &row);
/// From the one last moved in on this device.
QList<SaveRow> saves(Database &database, const QString &game, const SaveFilter &filter);
/// In the same order: the last played of each mode, the last two that can be continued, and the
/// dailies of this day. That is all that a game's card needs, even once one of them is finished.
QList<SaveRow> recentSaves(Database &database, const QString &game, QDate today);
/// Of those that the Unfinished list shows.
int countUnfinished(Database &database, const QString &game);

/// In place of the row of its key. It becomes the game last moved in, unless it has a recency.
void putSave(Database &database, const GameFormat &game, const SaveRow &save);
/// For a change that is no move, such as the clock's. A discarded game does not come back by it.
void updateSave(Database &database, const SaveRow &save);
void removeSave(Database &database, const QString &key);
/// Adds a save unless one that is here covers it, and drops those that it covers. Returns whether
/// anything changed.
bool mergeSave(Database &database, const GameFormat &game, SaveRow offered);
/// Drops the unfinished saves that led to a result which is new here, and comes with no save.
void dropFinishedElsewhere(Database &database, const QString &game, const Profile::Part &offered);

} // namespace tercet::tables
