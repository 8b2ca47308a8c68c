#pragma once

#include "GameFormat.h"

#include <QJsonObject>

namespace tercet {

/// A game's puzzle, as a game code, and what was played on it.
struct SavedGame
{
    QString id = {};
    int mode = 0;
    QString code = {};
    /// Counted from 1, in a mode that has levels.
    int level = 0;
    /// A daily's date, and its language in a game that has a daily for each.
    QDate date = {};
    QString language = {};
    bool begunOnItsDay = false;
    qint64 elapsedMs = 0;
    bool hinted = false;
    /// The player knows this puzzle from an earlier game.
    bool seen = false;
    /// What else the game keeps about the puzzle, such as the difficulty that it was dealt at.
    QJsonObject options = {};
    /// The game's own record of play. Empty until the player has done something.
    QJsonObject play = {};

    // Worked out when it is read, and not saved.
    Standing standing = {};
    /// Its id has a result already: it went two ways on two devices, and one way was finished.
    bool counted = false;

    bool isUntouched() const { return play.isEmpty(); }
    /// Dealing it again would lose nothing, and forget no help.
    bool isAsNew() const { return isUntouched() && !hinted && !seen; }
    bool isFinished() const { return standing.finished; }
    bool isInProgress() const { return !isUntouched() && !isFinished(); }

    bool operator==(const SavedGame &) const = default;
};

QJsonObject toJson(const SavedGame &saved, const GameFormat &game);
/// Replays it through the rules. Nothing if this version cannot play it.
std::optional<SavedGame> readSavedGame(const QJsonValue &json, const GameFormat &game);
/// The puzzle inside a saved game's code. Throws BadFile.
Bits puzzleOf(const SavedGame &saved, const CodeFormat &format);
/// GameFormat::leadsTo for a game whose record of play lists its moves under this key.
bool movesLeadTo(const SavedGame &earlier, const SavedGame &later, QStringView key);

} // namespace tercet
