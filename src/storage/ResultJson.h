#pragma once

#include "GameFormat.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tercet {

QJsonObject toJson(const Category &category);
/// The fields of its category stand among its own.
QJsonObject toJson(const Result &result);
/// Of any format. Throws BadFile.
void appendResults(const QJsonArray &json, const GameFormat &game, std::vector<Result> &results);

} // namespace tercet
