#include "Document.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

// An editor may have added a byte-order mark, or saved in UTF-16.
QByteArray asUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

} // namespace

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

bool writeAtomically(const QString &path, const QByteArray &bytes)
{
    // Unbuffered, because older Qt misses a full disk when commit() writes the last buffer.
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
           && file.write(bytes) == bytes.size() && file.commit();
}

QByteArray formatDocument(const QString &kind, QJsonObject content)
{
    content[u"format"] = QString(u"tercet-"_s + kind);
    content[u"version"] = formatVersion;
    return QJsonDocument(content).toJson(QJsonDocument::Compact) + '\n';
}

std::variant<QJsonObject, FileError> parseDocument(const QString &kind, const QByteArray &bytes)
{
    const QJsonDocument json = QJsonDocument::fromJson(asUtf8(bytes));
    if (!json.isObject())
        return FileError::Damaged;
    QJsonObject content = json.object();
    const QString format = content.take(u"format").toString();
    const double version = content.take(u"version").toDouble();
    if (version > formatVersion && format.startsWith(u"tercet-"))
        return FileError::NewerVersion;
    if (format != u"tercet-"_s + kind)
        return FileError::WrongKind;
    if (version != formatVersion)
        return FileError::Damaged;
    return content;
}

std::variant<QJsonObject, FileError> readDocument(const QString &kind, const QString &fileName)
{
    const auto bytes = readBytes(fileName, maxFileBytes);
    if (const auto *error = std::get_if<FileError>(&bytes))
        return *error;
    return parseDocument(kind, std::get<QByteArray>(bytes));
}

} // namespace tercet::files
