#include "Files.h"

#include <QFile>
#include <QSaveFile>

#include <cerrno>
#include <csignal>

namespace tercet {

QString fileNameOf(const QUrl &url)
{
    if (url.isLocalFile())
        return url.toLocalFile();
    return url.scheme() == u"qrc" ? u':' + url.path() : url.toString(QUrl::FullyEncoded);
}

std::variant<QByteArray, FileError> readBytes(QIODevice &device, qint64 limit)
{
    constexpr qint64 chunk = qint64{256} * 1024;
    if (device.size() > limit)
        return FileError::TooLarge;
    QByteArray bytes;
    bytes.reserve(device.size());
    for (QByteArray part = device.read(chunk); !part.isEmpty(); part = device.read(chunk)) {
        bytes += part;
        if (bytes.size() > limit)
            return FileError::TooLarge;
    }
    return bytes;
}

std::variant<QByteArray, FileError> readBytes(const QString &fileName, qint64 limit)
{
    QFile file(fileName);
    if (fileName.isEmpty() || !file.open(QIODevice::ReadOnly))
        return FileError::Unreadable;
    auto bytes = readBytes(file, limit);
    if (file.error() != QFile::NoError)
        return FileError::Unreadable;
    return bytes;
}

bool writeBytes(const QUrl &url, const QByteArray &bytes)
{
    // Only a local file can be replaced by renaming another over it.
    if (!url.isLocalFile()) {
        QFile file(fileNameOf(url));
        return file.open(QIODevice::WriteOnly | QIODevice::Truncate)
               && file.write(bytes) == bytes.size() && file.flush();
    }
    // Unbuffered, because older Qt misses a full disk when commit() writes the last buffer.
    QSaveFile file(url.toLocalFile());
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
           && file.write(bytes) == bytes.size() && file.commit();
}

QString flushOutput()
{
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return {};
    return QStringLiteral("The output cannot be written: %1.").arg(qt_error_string(errno));
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace tercet
