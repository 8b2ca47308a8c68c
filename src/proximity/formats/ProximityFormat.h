#pragma once

#include "BoardGame.h"
#include "PuzzleGame.h"
#include "SavedGame.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet::proximity {

namespace mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(ProximityMode)
/// The rows of the table of modes.
enum Row { Classic, Daily, Journey, Custom, Lesson, Replay, Shared, Puzzles, Endless, Own };
Q_ENUM_NS(Row)
} // namespace mode

const GameFormat &format();

QJsonObject recordOf(const BoardGame &game);
QJsonObject recordOf(const PuzzleGame &game);
/// Whether the code is a puzzle's, and not an open board's.
bool isPuzzle(const QString &code);
// Each throws BadFile at the first move that the rules refuse.
BoardGame replayBoard(const SavedGame &saved);
PuzzleGame replayPuzzle(const SavedGame &saved);

} // namespace tercet::proximity
