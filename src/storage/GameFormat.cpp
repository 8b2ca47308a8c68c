#include "GameFormat.h"

#include "Fields.h"
#include "SavedGame.h"
#include "TextDecoding.h"

namespace tercet {

namespace {

constexpr std::size_t mostCodesOffered = 12;

auto codesIn(const QString &message, const GameFormats &games, std::size_t most)
{
    std::vector<CodeFormat> formats;
    for (const GameFormat *game : games)
        std::ranges::copy(game->codes(), std::back_inserter(formats));
    return findCodes(message.left(maxPackMessageBytes + 1).toStdString(), formats, most);
}

std::variant<FoundPuzzle, CodeError> playablePuzzle(const GameCode &code, const GameFormats &games)
{
    const auto owns = [&](const GameFormat *game) {
        return game->code == code.format || game->packCode == code.format;
    };
    FoundPuzzle puzzle{*std::ranges::find_if(games, owns),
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

std::vector<CodeFormat> GameFormat::codes() const
{
    return packCode ? std::vector{code, *packCode} : std::vector{code};
}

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

QString messageIn(const QString &fileName)
{
    try {
        return decodeText(readBytes(fileName, 4 * maxPackMessageBytes)).value_or(QString());
    } catch (const BadFile &) {
        return {};
    }
}

QStringList codePrefixes(const GameFormats &games)
{
    QStringList prefixes;
    for (const GameFormat *game : games) {
        for (const CodeFormat &code : game->codes()) {
            for (int version = 1; version <= code.versions; ++version)
                prefixes.append(
                    QString::fromStdString(std::string(code.prefix) + std::to_string(version)));
        }
    }
    return prefixes;
}

} // namespace tercet
