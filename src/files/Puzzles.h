#pragma once

#include "GameCode.h"

#include <QDate>
#include <QString>

#include <optional>

namespace tercet::files {

// Puzzles of any game, by their codes.

QString gameName(Game game);
std::optional<Game> gameNamed(const QString &name);
/// Of the Journey or the campaign.
int levelCount(Game game);

/// The same on every platform and in every release. Only Words uses the language.
QString dailyCode(Game game, QDate date, const QString &language);

struct FoundPuzzle
{
    Game game = Game::Proximity;
    /// The code alone, in its usual spelling.
    QString code;
};

std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message);
/// In English, for the command line.
QString describe(CodeError error);

} // namespace tercet::files
