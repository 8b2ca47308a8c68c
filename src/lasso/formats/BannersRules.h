#pragma once

#include "Replay.h"
#include "SavedGame.h"

namespace tercet::lasso {

/// Both sides' orders, and how it stands.
QJsonObject recordOf(const BannersGame &battle);

// Each checks the record, and throws BadFile.

/// From what the record says: playing every save through would slow the start.
Standing standingOfBattle(const SavedGame &saved);
/// At its start.
Replay replayOf(const SavedGame &saved);
/// As it was left.
BannersGame restoreBattle(const SavedGame &saved);

} // namespace tercet::lasso
