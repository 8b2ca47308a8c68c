#pragma once

#include "SavedGame.h"
#include "Statistics.h"

#include <QList>

namespace tercet::files {

/// What the home page shows of a game's results. It is worked out from them and kept on the shelf,
/// so that start-up need not read the whole history.
struct Digest
{
    Streak streak;
    std::map<int, int> starsByLevel;

    bool operator==(const Digest &) const = default;
};

/// The saved games of one of the three games: the document GAME.json.
struct Shelf
{
    /// At most one for each slot. The first is the one last shown.
    QList<SavedGame> games;
    /// The game that Restore brings back.
    std::optional<SavedGame> previous;
    /// Results not yet known to be in the results file. They are saved in the same write as the
    /// move that ended their game, so no kill can come between the two.
    std::vector<Result> pending;
    Digest digest;

    const SavedGame *find(const QString &slot) const;
    /// What Continue offers, if anything. A daily has a button of its own, so it comes second.
    const SavedGame *toContinue() const;
    /// The best stars of each level, 0 for one not yet won.
    QList<int> levelStars(int levelCount) const;
    /// The level under way, else the first not yet won, else one past the last.
    int nextLevel(int levelCount) const;
    /// Makes the game in this slot the first. Returns false if there is none.
    bool bringForward(const QString &slot);
    /// Makes a game the first. Returns whether it replaced one that the player may want back.
    bool put(const SavedGame &game);
    void restore();
    /// Drops the dailies that hold nothing: untouched, or finished before today.
    void tidy(QDate today);
    /// Takes games from another device, but never in place of progress made on this one. Returns
    /// how many games under way found no place.
    int adopt(const Shelf &other, const std::vector<Result> &results);
};

QJsonObject toJson(const Shelf &shelf);
/// Throws Damaged.
Shelf readShelf(Game game, const QJsonObject &json);

} // namespace tercet::files
