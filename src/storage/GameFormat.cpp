#include "GameFormat.h"

#include "Fields.h"
#include "SavedGame.h"

namespace tercet {

namespace {

constexpr std::size_t mostCodesOffered = 12;

auto codesIn(const QString &message, const GameFormats &games, std::size_t most)
{
    std::vector<CodeFormat> formats;
    for (const GameFormat *game : games)
        formats.push_back(game->code);
    return findCodes(message.left(maxMessageBytes + 1).toStdString(), formats, most);
}

std::optional<FoundPuzzle> playablePuzzle(const GameCode &code, const GameFormats &games)
{
    FoundPuzzle puzzle{*std::ranges::find(games, code.format, &GameFormat::code),
                       QString::fromStdString(formatCode(code))};
    try {
        puzzle.game->standingOf({.code = puzzle.code});
    } catch (const BadFile &) {
        return std::nullopt;
    }
    return puzzle;
}

} // namespace

std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message, const GameFormats &games)
{
    const auto found = codesIn(message, games, 1);
    if (const auto *error = std::get_if<CodeError>(&found))
        return *error;
    if (const std::optional<FoundPuzzle> puzzle = playablePuzzle(std::get<0>(found)[0], games))
        return *puzzle;
    return CodeError::Unplayable;
}

QList<FoundPuzzle> findPuzzles(const QString &message, const GameFormats &games)
{
    const auto found = codesIn(message, games, mostCodesOffered);
    QList<FoundPuzzle> puzzles;
    if (std::holds_alternative<CodeError>(found))
        return puzzles;
    for (const GameCode &code : std::get<0>(found)) {
        const std::optional<FoundPuzzle> puzzle = playablePuzzle(code, games);
        if (puzzle && std::ranges::count(puzzles, puzzle->code, &FoundPuzzle::code) == 0)
            puzzles.append(*puzzle);
    }
    return puzzles;
}

QStringList codePrefixes(const GameFormats &games)
{
    QStringList prefixes;
    for (const GameFormat *game : games)
        prefixes.append(QString::fromStdString(std::string(game->code.prefix) + '1'));
    return prefixes;
}

} // namespace tercet
