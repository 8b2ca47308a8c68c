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

std::variant<FoundPuzzle, CodeError> playablePuzzle(const GameCode &code, const GameFormats &games)
{
    FoundPuzzle puzzle{*std::ranges::find(games, code.format, &GameFormat::code),
                       QString::fromStdString(formatCode(code))};
    try {
        puzzle.game->standingOf({.code = puzzle.code});
    } catch (const BadPuzzle &bad) {
        return bad.flaw;
    } catch (const BadFile &) {
        return CodeError::Unplayable;
    }
    return puzzle;
}

} // namespace

int GameFormat::versionOf(const QString &gameCode) const
{
    const auto found = findCode(gameCode.toStdString(), {&code, 1});
    const auto *sound = std::get_if<GameCode>(&found);
    return sound != nullptr ? sound->version : 1;
}

QString GameFormat::dailyCode(QDate date, const QString &language, const QStringList &played) const
{
    const RuleSet &rules = played.isEmpty() ? ruleSets.last() : rulesOf(played.first());
    return QString::fromStdString(rules.dailyCode(date, language));
}

std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message, const GameFormats &games)
{
    const auto found = codesIn(message, games, 1);
    if (const auto *error = std::get_if<CodeError>(&found))
        return *error;
    return playablePuzzle(std::get<0>(found)[0], games);
}

QList<FoundPuzzle> findPuzzles(const QString &message, const GameFormats &games)
{
    const auto found = codesIn(message, games, mostCodesOffered);
    QList<FoundPuzzle> puzzles;
    if (std::holds_alternative<CodeError>(found))
        return puzzles;
    for (const GameCode &code : std::get<0>(found)) {
        const auto playable = playablePuzzle(code, games);
        const auto *puzzle = std::get_if<FoundPuzzle>(&playable);
        if (puzzle && std::ranges::count(puzzles, puzzle->code, &FoundPuzzle::code) == 0)
            puzzles.append(*puzzle);
    }
    return puzzles;
}

QStringList codePrefixes(const GameFormats &games)
{
    QStringList prefixes;
    for (const GameFormat *game : games) {
        for (int version = 1; version <= game->code.versions; ++version)
            prefixes.append(
                QString::fromStdString(std::string(game->code.prefix) + std::to_string(version)));
    }
    return prefixes;
}

} // namespace tercet
