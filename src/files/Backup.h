#pragma once

#include "Document.h"
#include "OwnList.h"
#include "Shelf.h"

namespace tercet::files {

/// Everything that a player has stored, in one file.
struct Backup
{
    struct Part
    {
        Shelf shelf;
        std::vector<Result> results;
    };

    QJsonObject settings;
    std::map<Game, Part> games;
    std::vector<OwnList> lists;
};

QByteArray formatBackup(const Backup &backup);
/// All of it is checked, so that a wrong file can change nothing.
std::variant<Backup, FileError> parseBackup(const QByteArray &bytes);

/// Replaces an earlier backup, but no other file: not every file dialog asks first.
std::optional<FileError> writeBackup(const Backup &backup, const QUrl &url);
std::variant<Backup, FileError> readBackup(const QUrl &url);

} // namespace tercet::files
