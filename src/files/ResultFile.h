#pragma once

#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tercet::files {

QJsonArray toJson(const std::vector<Result> &results);
/// Throws Damaged.
std::vector<Result> readResults(const QJsonArray &json);

// The document GAME-results.json.
QJsonObject resultsDocument(const std::vector<Result> &results);
std::vector<Result> readResultsDocument(const QJsonObject &json);

} // namespace tercet::files
