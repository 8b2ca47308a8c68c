#pragma once

#include "GameCode.h"

#include <QDate>
#include <QJsonObject>

namespace tercet::files {

/// A game of any of the three: its puzzle, as a game code, and what was played on it.
struct SavedGame
{
    QString id = {};
    QString mode = {};
    QString code = {};
    /// In the Journey or the campaign, counted from 1.
    int level = 0;
    /// A daily's date.
    QDate date = {};
    /// What else tells puzzles of a mode apart: a daily's language, a custom round's list.
    QString variant = {};
    bool begunOnItsDay = false;
    qint64 elapsedMs = 0;
    int moves = 0;
    bool hinted = false;
    bool finished = false;
    bool won = false;
    /// The game's own record of play. Empty until the player has done something.
    QJsonObject play = {};

    bool isUntouched() const { return play.isEmpty(); }
    bool isInProgress() const { return !isUntouched() && !finished; }
    /// A lesson is not counted, and takes the place of no other game.
    bool isLesson() const { return mode == u"lesson"; }
    /// Games in different slots never replace each other.
    QString slot() const;

    bool operator==(const SavedGame &) const = default;
};

QJsonObject toJson(const SavedGame &saved);
/// Replays the game through its rules. Throws Damaged.
SavedGame readSavedGame(Game game, const QJsonValue &json);
/// The puzzle inside a saved game's code. Throws Damaged.
Bits puzzleOf(Game game, const SavedGame &saved);

} // namespace tercet::files
