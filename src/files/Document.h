#pragma once

#include <QJsonObject>
#include <QUrl>

#include <variant>

class QIODevice;

namespace tercet::files {

inline constexpr int formatVersion = 1;
inline constexpr qint64 maxFileBytes = qint64{64} * 1024 * 1024;

enum class FileError {
    Unreadable,
    TooLarge,
    Damaged,
    WrongKind,
    NewerVersion,
    Unwritable,
    Occupied
};

/// What QFile calls the file at a URL. Android's content:// URLs are not local paths.
QString fileNameOf(const QUrl &url);

/// Refuses a file past the limit before reading it, if its size can be known.
std::variant<QByteArray, FileError> readBytes(QIODevice &device, qint64 limit);
std::variant<QByteArray, FileError> readBytes(const QString &fileName, qint64 limit);
/// After a crash the file holds its old content or its new content, never a part.
bool writeAtomically(const QString &path, const QByteArray &bytes);

// A document is a JSON object that names its kind and its version.
QByteArray formatDocument(const QString &kind, QJsonObject content);
std::variant<QJsonObject, FileError> parseDocument(const QString &kind, const QByteArray &bytes);
std::variant<QJsonObject, FileError> readDocument(const QString &kind, const QString &fileName);

} // namespace tercet::files
