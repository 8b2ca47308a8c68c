#include "Replay.h"

#include "BoardCode.h"
#include "Fields.h"
#include "MatchRecord.h"

using namespace Qt::StringLiterals;

namespace tercet::files {

QJsonObject recordOf(const proximity::BoardGame &game)
{
    QJsonArray presses;
    for (const int piece : game.history())
        presses.append(piece);
    return withoutEmptyValues({{u"presses"_s, presses},
                               {u"undone"_s, presses.size() - game.moves()},
                               {u"gaveUp"_s, game.gaveUp()}});
}

proximity::BoardGame replayBoard(const SavedGame &saved)
{
    const auto board = proximity::boardFrom(puzzleOf(Game::Proximity, saved));
    require(board.has_value());
    proximity::BoardGame game(*board);
    const Fields play(saved.play);
    for (const auto piece : play.array(u"presses"))
        require(game.press(toInt(piece)));
    for (int undone = play.number(u"undone"); undone > 0; --undone)
        require(game.undo());
    require(!play.flag(u"gaveUp") || game.giveUp());
    return game;
}

QJsonObject recordOf(const words::Round &round, const std::string &draft)
{
    QJsonArray guesses;
    for (const words::Guess &guess : round.guesses())
        guesses.append(QString::fromStdString(guess.letters));
    const QString cells = QString::fromStdString(draft);
    return withoutEmptyValues({{u"guesses"_s, guesses},
                               {u"draft"_s, cells.trimmed().isEmpty() ? QString() : cells},
                               {u"gaveUp"_s, round.gaveUp()}});
}

words::Round replayRound(const SavedGame &saved)
{
    const auto puzzle = words::puzzleFrom(puzzleOf(Game::Words, saved));
    require(puzzle.has_value());
    words::Round round(*puzzle);
    const Fields play(saved.play);
    // A guess was listed when it was played. Lists change, and that must not break a save.
    for (const auto guess : play.array(u"guesses"))
        require(round.submit(guess.toString().toStdString(), true) == words::Refusal::None);
    require(!play.flag(u"gaveUp") || round.giveUp());
    return round;
}

std::string draftOf(const SavedGame &saved)
{
    return saved.play[u"draft"].toString().toStdString();
}

Standing standingOf(Game game, const SavedGame &saved)
{
    switch (game) {
    case Game::Proximity: {
        const proximity::BoardGame board = replayBoard(saved);
        return {board.moves(), board.isOver(), board.isWon()};
    }
    case Game::Words: {
        const words::Round round = replayRound(saved);
        return {static_cast<int>(round.guesses().size()), round.isOver(), round.isWon()};
    }
    case Game::Lasso:
        break;
    }
    const lasso::Match match = restoreMatch(saved);
    return {match.state().orders, match.isOver(), match.winner() == lasso::Side::Blue};
}

} // namespace tercet::files
