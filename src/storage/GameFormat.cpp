#include "GameFormat.h"

#include "Fields.h"
#include "SavedGame.h"

namespace tercet {

std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message, const GameFormats &games)
{
    std::vector<CodeFormat> formats;
    for (const GameFormat *game : games)
        formats.push_back(game->code);
    const auto found = findCode(message.left(maxMessageBytes + 1).toStdString(), formats);
    if (const auto *error = std::get_if<CodeError>(&found))
        return *error;
    const auto &code = std::get<GameCode>(found);
    FoundPuzzle puzzle{*std::ranges::find(games, code.format, &GameFormat::code),
                       QString::fromStdString(formatCode(code))};
    try {
        puzzle.game->standingOf({.code = puzzle.code});
    } catch (const BadFile &) {
        return CodeError::Unplayable;
    }
    return puzzle;
}

QStringList codePrefixes(const GameFormats &games)
{
    QStringList prefixes;
    for (const GameFormat *game : games)
        prefixes.append(QString::fromStdString(std::string(game->code.prefix) + '1'));
    return prefixes;
}

} // namespace tercet
