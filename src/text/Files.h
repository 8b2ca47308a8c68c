#pragma once

#include <QUrl>

#include <variant>

class QIODevice;

namespace tercet {

inline constexpr qint64 maxFileBytes = qint64{64} * 1024 * 1024;

enum class FileError { Unreadable, TooLarge, Damaged, WrongKind, NewerVersion };

/// What QFile calls the file at a URL. Android's content:// URLs are not local paths.
QString fileNameOf(const QUrl &url);

/// Refuses a file past the limit before reading it, if its size can be known.
std::variant<QByteArray, FileError> readBytes(QIODevice &device, qint64 limit);
std::variant<QByteArray, FileError> readBytes(const QString &fileName, qint64 limit);
/// After a crash, a local file holds its old content or its new content, never a part.
bool writeBytes(const QUrl &url, const QByteArray &bytes);

/// Returns why standard output could not be written, or nothing.
QString flushOutput();
/// Past a limit on the size of files, a write then fails instead of killing the process.
void surviveFileSizeLimit();

} // namespace tercet
