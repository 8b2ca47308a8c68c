#pragma once

#include "Match.h"
#include "SavedGame.h"

namespace tercet::files {

// A match is saved as a snapshot, not as its orders, so that tuning the rules cannot break it.

QJsonObject recordOf(const lasso::Match &match);
/// Checks that the snapshot fits its map. Throws Damaged.
lasso::Match restoreMatch(const SavedGame &saved);

} // namespace tercet::files
