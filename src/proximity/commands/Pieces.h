#pragma once

#include "Board.h"
#include "Command.h"

#include <QJsonArray>

namespace tercet::cli {

/// --size, or else Classic's. It has no corner rule.
proximity::Shape readSize(const Arguments &arguments, int maxSide);
/// Pairs of a row and a column.
QJsonArray placesAsJson(const std::vector<int> &pieces, int width);

} // namespace tercet::cli
