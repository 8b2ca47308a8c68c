#include "Puzzles.h"

#include "BoardCode.h"
#include "Dates.h"
#include "Deal.h"
#include "Journey.h"
#include "Map.h"
#include "Puzzle.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

bool isPlayable(const GameCode &code)
{
    switch (code.game) {
    case Game::Proximity:
        return proximity::boardFrom(code.puzzle).has_value();
    case Game::Words:
        return words::puzzleFrom(code.puzzle).has_value();
    case Game::Lasso:
        break;
    }
    return lasso::mapFrom(code.puzzle).has_value();
}

} // namespace

QString gameName(Game game)
{
    return QString::fromStdString(std::string(nameOf(game)));
}

std::optional<Game> gameNamed(const QString &name)
{
    for (const Game game : allGames) {
        if (gameName(game) == name)
            return game;
    }
    return std::nullopt;
}

int levelCount(Game game)
{
    constexpr std::array counts{proximity::journeyLength, 0, lasso::campaignLength};
    return counts.at(static_cast<std::size_t>(game));
}

QString dailyCode(Game game, QDate date, const QString &language)
{
    const Day day = dayOf(date);
    switch (game) {
    case Game::Proximity:
        return QString::fromStdString(proximity::codeOf(proximity::dealDaily(day)));
    case Game::Words:
        return QString::fromStdString(
            words::codeOf({dailyWord(language, day), language.toStdString()}));
    case Game::Lasso:
        break;
    }
    return QString::fromStdString(lasso::codeOf(lasso::dailyMap(day)));
}

std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message)
{
    const auto found = findCode(message.left(maxMessageBytes + 1).toStdString());
    if (const auto *error = std::get_if<CodeError>(&found))
        return *error;
    const auto &code = std::get<GameCode>(found);
    if (!isPlayable(code))
        return CodeError::Unplayable;
    return FoundPuzzle{code.game, QString::fromStdString(formatCode(code))};
}

QString describe(CodeError error)
{
    switch (error) {
    case CodeError::NotFound:
        return u"No game code found: a code begins with PROX1, WORD1 or LASSO1."_s;
    case CodeError::TooLong:
        return u"The text is past the limit of 64 KiB for a game code."_s;
    case CodeError::NewerVersion:
        return u"This code is from a newer version of Tercet, or is mistyped."_s;
    case CodeError::CutShort:
        return u"This code is cut short or mistyped: some characters are missing."_s;
    case CodeError::Mistyped:
        return u"This code is mistyped: its checksum does not match."_s;
    case CodeError::Unplayable:
        break;
    }
    return u"This code holds no puzzle that this version of Tercet can play."_s;
}

} // namespace tercet::files
