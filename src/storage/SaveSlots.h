#pragma once

#include "Result.h"
#include "SavedGame.h"

#include <functional>
#include <map>
#include <set>

namespace tercet {

class Store;

/// One game's saves, from the one last shown to the oldest. The first in a slot is that slot's
/// game, and the second is the one that Restore brings back. Changes wait for commit().
class SaveSlots
{
public:
    using Test = std::function<bool(const SavedGame &)>;

    SaveSlots(const GameFormat &game, Store &store) : m_game(game), m_store(store) {}

    /// Forgets what it holds, and reads all but the older dailies.
    void load(QDate today);
    /// Reads every save. Those that it holds stay, since the database may have lost them.
    void reload(QDate today);
    /// Reads the dailies of these dates too.
    void loadDailies(QDate from, QDate to);
    /// How many of those read this version cannot play. Their rows are never touched.
    int unreadable() const { return static_cast<int>(m_unreadable.size()); }

    bool isEmpty() const { return m_saves.empty(); }
    const SavedGame &current() const { return m_saves.begin()->second; }
    SavedGame &current() { return m_saves.begin()->second; }
    const SavedGame *find(const Test &test) const;
    /// The game in the slot where this one belongs, and the one behind it.
    const SavedGame *inSlotOf(const SavedGame &game) const;
    const SavedGame *asideIn(const SavedGame &game) const;
    /// What Continue offers, if anything. A daily has a button of its own, so it comes second.
    const SavedGame *toContinue(QDate today) const;

    /// Makes a game the current one, whether it is new or one of those held.
    void show(const SavedGame &game);
    void remove(const SavedGame &game);
    /// Drops what nobody will miss, and all but one game behind each slot's own.
    void tidy(QDate today);
    /// After reload(), takes games from another device, but never in place of progress made on
    /// this one. Returns how many games under way found no place.
    int merge(const QList<SavedGame> &offered);
    /// Writes the games that changed and, in the same transaction, the result of one that ended.
    void commit(const std::optional<Result> &result = {});

private:
    bool shareASlot(const SavedGame &one, const SavedGame &other) const;
    bool leadsTo(const SavedGame &earlier, const SavedGame &later) const;
    bool supersedes(const SavedGame &theirs, const SavedGame &ours) const;
    qint64 turnOf(const SavedGame &game) const;

    const GameFormat &m_game;
    Store &m_store;
    /// By turn: a number that grows each time a game is shown, and is the key of its row.
    std::map<qint64, SavedGame, std::greater<>> m_saves;
    decltype(m_saves) m_written;
    std::set<qint64> m_unreadable;
    qint64 m_firstTurn = 0;
    qint64 m_lastTurn = 0;
};

} // namespace tercet
