#pragma once

#include <QJsonObject>

namespace tercet {

/// One version of a list that the player made. The game that plays it knows what it holds.
struct StoredList
{
    /// With an "id", which all its versions share, a "name", and the versions that it came from as
    /// "ancestors".
    QJsonObject description;
    /// An entry a line.
    QString words;
    /// Its row on this device. Empty until it is stored.
    QString key = {};

    QString id() const { return description[u"id"].toString(); }
    /// The same on every device that holds this version.
    QString version() const;
    /// Makes this list the version that comes after another.
    void descendFrom(const StoredList &parent);
    /// Of two versions of one list, whether keeping this one alone loses nothing of the other.
    bool covers(const StoredList &other) const;
};

/// Packs, and what belongs to each by its id. None of it changes, but for a run's player.
struct StoredPacks
{
    struct Pack
    {
        QString id;
        QString name;
        int wordCount = 0;
        QString code;
    };

    /// A first go at a pack. Its moves are the save of the same id.
    struct Run
    {
        QString id;
        QString pack;
        /// The name that its result was sent under, if it was.
        QString player = {};
    };

    /// A result that a pupil sent back.
    struct Reply
    {
        QString pack;
        QString code;
    };

    std::vector<Pack> packs = {};
    std::vector<Run> runs = {};
    std::vector<Reply> replies = {};
};

} // namespace tercet
