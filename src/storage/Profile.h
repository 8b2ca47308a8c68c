#pragma once

#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace tercet {

/// A list that the player made. The game that plays it knows what its description holds.
struct StoredList
{
    /// With at least an "id".
    QJsonObject description;
    /// With a space between them.
    QString words;

    QString id() const { return description[u"id"].toString(); }
};

/// All that a player has stored, on its way between the database and a backup or a format 1 folder.
struct Profile
{
    struct Part
    {
        /// The game last shown comes first. They stay JSON, so that none is lost for being
        /// unreadable to this version.
        QJsonArray saves;
        std::vector<Result> results;
        /// By level. Format 1 kept stars apart, so they may have outlived their results.
        std::map<int, int> stars;
    };

    QJsonObject settings;
    /// By the game's id.
    std::map<QString, Part> games;
    std::vector<StoredList> lists;
};

} // namespace tercet
