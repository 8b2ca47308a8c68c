#pragma once

#include "Round.h"
#include "SavedGame.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet::words {

namespace mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(WordsMode)
/// The rows of the table of modes. List is a custom round on one of the player's lists, of any
/// length.
enum Row { Classic, Daily, Custom, List, Replay, Shared };
Q_ENUM_NS(Row)
} // namespace mode

const GameFormat &format();

QJsonObject recordOf(const Round &round, const std::string &draft);
/// Throws BadFile at the first guess that the rules refuse.
Round replayRound(const SavedGame &saved);

} // namespace tercet::words
