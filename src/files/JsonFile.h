#pragma once

#include <QJsonObject>
#include <QString>

namespace tercet::files {

/// An empty object if the file is missing or is not JSON.
QJsonObject readJson(const QString &path);
/// Replaces the file atomically, creating its folder if need be.
bool writeJson(const QString &path, const QJsonObject &content);

} // namespace tercet::files
