#pragma once

#include "Round.h"
#include "SavedGame.h"

namespace tercet::words {

/// One round, of Classic or of any variant.
const RuleSet &roundRules();

std::optional<Puzzle> puzzleIn(const std::string &code);
/// Of a round that is over.
Result resultOf(const Round &round);
QJsonObject recordOf(const Round &round, const std::string &draft);
/// Each throws BadFile at the first guess that the rules refuse.
Round replayGuesses(const Puzzle &puzzle, const QJsonObject &record);
Round replayRound(const SavedGame &saved);
/// The marks of the last tries as the numbers of Mark, and those tries.
SavePreview previewOf(const Round &round, const QJsonObject &record);

} // namespace tercet::words
