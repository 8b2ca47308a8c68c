#pragma once

#include "Game.h"

namespace tercet {

/// In the order of the home page.
QList<GameEntry> allGames();

} // namespace tercet
