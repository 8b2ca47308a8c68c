#pragma once

#include "BoardGame.h"
#include "Round.h"
#include "SavedGame.h"

namespace tercet::files {

// Each game's record of play, both ways. Reading plays every move through the rules and throws
// Damaged at the first that they refuse, so a save cannot hold an illegal state.

QJsonObject recordOf(const proximity::BoardGame &game);
proximity::BoardGame replayBoard(const SavedGame &saved);

QJsonObject recordOf(const words::Round &round, const std::string &draft);
words::Round replayRound(const SavedGame &saved);
std::string draftOf(const SavedGame &saved);

struct Standing
{
    int moves = 0;
    bool finished = false;
    bool won = false;
};

Standing standingOf(Game game, const SavedGame &saved);

} // namespace tercet::files
