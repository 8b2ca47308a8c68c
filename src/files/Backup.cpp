#include "Backup.h"

#include "Fields.h"
#include "Puzzles.h"
#include "ResultFile.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

Backup read(const Fields &fields)
{
    require(fields.has(u"settings"));
    Backup backup;
    backup.settings = fields.object(u"settings");
    for (const Game game : allGames) {
        if (!fields.has(gameName(game)))
            continue;
        const QJsonObject part = fields.object(gameName(game));
        backup.games[game] = {readShelf(game, part), readResultsDocument(part)};
    }
    for (const auto entry : fields.array(u"lists")) {
        backup.lists.push_back({readListInfo(entry), Fields(entry).text(u"words")});
        require(!backup.lists.back().words.isEmpty());
    }
    return backup;
}

} // namespace

QByteArray formatBackup(const Backup &backup)
{
    QJsonObject content{{u"settings"_s, backup.settings}};
    for (const auto &[game, part] : backup.games) {
        QJsonObject json = toJson(part.shelf);
        json[u"results"] = toJson(part.results);
        content[gameName(game)] = json;
    }
    QJsonArray lists;
    for (const OwnList &list : backup.lists) {
        QJsonObject json = toJson(list.info);
        json[u"words"] = list.words;
        lists.append(json);
    }
    content[u"lists"] = lists;
    return formatDocument(u"backup"_s, content);
}

std::variant<Backup, FileError> parseBackup(const QByteArray &bytes)
{
    const auto document = parseDocument(u"backup"_s, bytes);
    if (const auto *error = std::get_if<FileError>(&document))
        return *error;
    try {
        return read(Fields(std::get<QJsonObject>(document)));
    } catch (const Damaged &) {
        return FileError::Damaged;
    }
}

std::optional<FileError> writeBackup(const Backup &backup, const QUrl &url)
{
    const QByteArray bytes = formatBackup(backup);
    if (bytes.size() > maxFileBytes)
        return FileError::TooLarge;
    // Only a local file can be replaced by renaming another over it.
    QFile file(fileNameOf(url));
    if (url.isLocalFile() && file.size() > 0 && !std::holds_alternative<Backup>(readBackup(url)))
        return FileError::Occupied;
    const bool written = url.isLocalFile()
                             ? writeAtomically(file.fileName(), bytes)
                             : file.open(QIODevice::WriteOnly | QIODevice::Truncate)
                                   && file.write(bytes) == bytes.size() && file.flush();
    return written ? std::nullopt : std::optional(FileError::Unwritable);
}

std::variant<Backup, FileError> readBackup(const QUrl &url)
{
    const auto bytes = readBytes(fileNameOf(url), maxFileBytes);
    if (const auto *error = std::get_if<FileError>(&bytes))
        return *error;
    return parseBackup(std::get<QByteArray>(bytes));
}

} // namespace tercet::files
