#pragma once

#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tercet {

QJsonObject toJson(const Result &result);
/// Throws BadFile.
void appendResults(const QJsonArray &json, std::vector<Result> &results);

} // namespace tercet
