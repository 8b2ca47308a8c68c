#pragma once

#include "Backup.h"
#include "LassoFormat.h"
#include "ProximityFormat.h"
#include "WordsFormat.h"

namespace tercet {

inline GameFormats allFormats()
{
    return {&proximity::format(), &words::format(), &lasso::format()};
}

inline void check(bool holds, const char *what)
{
    if (!holds)
        qFatal("Not true: %s", what);
}

/// A save that can be played is the same game once it is written and read again.
inline void checkSaves(const Profile &profile)
{
    for (const GameFormat *game : allFormats()) {
        for (const auto json : profile.games.at(game->id).saves) {
            if (const std::optional<SavedGame> saved = readSavedGame(json, *game)) {
                check(readSavedGame(toJson(*saved, *game), *game) == saved, "a save reads back");
                check(game->leadsTo(*saved, *saved), "a save leads to itself");
            }
        }
    }
}

inline void checkBackupOf(const Profile &profile)
{
    const Profile again = parseBackup(formatBackup(profile), allFormats());
    check(again.settings == profile.settings, "a backup keeps the settings");
    for (const auto &[id, part] : profile.games) {
        check(again.games.at(id).saves == part.saves, "a backup keeps the saves");
        check(again.games.at(id).results == part.results, "a backup keeps the results");
        check(again.games.at(id).stars == part.stars, "a backup keeps the stars");
    }
    const auto content = [](const StoredList &list) { return std::pair(list.id(), list.words); };
    check(std::ranges::equal(again.lists, profile.lists, {}, content, content),
          "a backup keeps the lists");
}

} // namespace tercet
