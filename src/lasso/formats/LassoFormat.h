#pragma once

#include "OutpostsGame.h"
#include "SavedGame.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet::lasso {

namespace mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(LassoMode)
/// The rows of the table of modes.
enum Row { Quick, Daily, Campaign, Replay, Shared, Drill, Sandbox, Missions, Banners };
Q_ENUM_NS(Row)
} // namespace mode

const GameFormat &format();
/// Whether the code is of Banners, and not of Outposts.
bool isBattle(const QString &code);

/// Of Outposts. A snapshot, and not the orders, so that tuning the rules cannot break a save.
QJsonObject recordOf(const OutpostsGame &match);
/// Checks that the snapshot fits its map. Throws BadFile.
OutpostsGame restoreMatch(const SavedGame &saved);

} // namespace tercet::lasso
