#include "JsonFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace tercet::files {

QJsonObject readJson(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QJsonDocument::fromJson(file.readAll()).object();
}

bool writeJson(const QString &path, const QJsonObject &content)
{
    QSaveFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly)
           && file.write(QJsonDocument(content).toJson()) >= 0 && file.commit();
}

} // namespace tercet::files
