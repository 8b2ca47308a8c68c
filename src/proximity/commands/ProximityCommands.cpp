#include "ProximityCommands.h"

#include "BoardCode.h"
#include "BoardText.h"
#include "Deal.h"
#include "Pieces.h"
#include "PuzzleCommand.h"
#include "Solver.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

namespace {

using proximity::BoardError;

QString describe(const BoardError &error)
{
    const QStringList facts = error.facts();
    const QString where = u"Line %1, column %2: "_s.arg(facts[0], facts[1]);
    switch (error.kind) {
    case BoardError::Empty:
        return u"There is no board: the input is empty."_s;
    case BoardError::TooLong:
        return u"The board is past the limit of 64 KiB."_s;
    case BoardError::NotText:
        return u"The input is a binary file, not a board in text."_s;
    case BoardError::StrayCharacter:
        return where + u"stray character \"%1\". Use 0 or . and 1 or #."_s.arg(facts[2]);
    case BoardError::RaggedRow:
        return where + u"this row is %1 wide, but the first is %2."_s.arg(facts[2], facts[3]);
    case BoardError::BadSize:
        break;
    }
    return u"The board is %1x%2, but the limit is 3 to 30 a side."_s.arg(facts[0], facts[1]);
}

proximity::Board readBoard(const Arguments &arguments)
{
    const QByteArray bytes = readInput(arguments.operands().constFirst(), proximity::maxBoardBytes);
    const auto parsed = proximity::parseBoard(bytes, !arguments.has("plain"));
    if (const auto *error = std::get_if<BoardError>(&parsed))
        throw Refusal(describe(*error));
    const auto &board = std::get<proximity::Board>(parsed);
    if (proximity::mayBeSeveralBoards(bytes)) {
        printError(
            u"The rows come in separate groups, but were read as one board of %1x%2. If there are two boards, put each in a file of its own."_s
                .arg(board.shape().width)
                .arg(board.shape().height));
    }
    return board;
}

ExitStatus printNew(const Arguments &arguments)
{
    const QStringList names{u"random"_s, u"easy"_s, u"medium"_s, u"hard"_s};
    constexpr std::array difficulties{proximity::Difficulty::Random, proximity::Difficulty::Easy,
                                      proximity::Difficulty::Medium, proximity::Difficulty::Hard};
    Random random(arguments.seed());
    const proximity::Difficulty difficulty =
        difficulties.at(names.indexOf(arguments.choice("difficulty", names)));
    proximity::Shape shape = readSize(arguments, proximity::Shape::maxSide);
    shape.cornerRule = !arguments.has("plain");
    print(proximity::formatBoard(proximity::deal(shape, difficulty, random)).trimmed());
    return Done;
}

QJsonObject toJson(const std::optional<proximity::Solution> &solution, int width)
{
    return {{u"solvable"_s, solution.has_value()},
            {u"par"_s, solution ? QJsonValue(solution->par()) : QJsonValue()},
            {u"target"_s, solution ? QJsonValue(solution->target ? 1 : 0) : QJsonValue()},
            {u"presses"_s, placesAsJson(solution ? solution->presses : std::vector<int>(), width)}};
}

QString draw(const proximity::Board &board, const proximity::Solution &solution)
{
    QString text =
        u"Fewest presses: %1, toward side %2. Press the pieces in brackets, in any order."_s
            .arg(solution.par())
            .arg(solution.target ? 1 : 0);
    for (int piece = 0; piece < board.shape().size(); ++piece) {
        if (piece % board.shape().width == 0)
            text += u'\n';
        const bool pressed = std::ranges::binary_search(solution.presses, piece);
        text += (pressed ? u"[%1]"_s : u" %1 "_s).arg(board.side(piece) ? 1 : 0);
    }
    return text;
}

ExitStatus printSolution(const Arguments &arguments)
{
    const QString target = arguments.choice("target", {u"any"_s, u"0"_s, u"1"_s});
    const proximity::Board board = readBoard(arguments);
    const auto solution =
        target == u"any" ? proximity::solve(board) : proximity::solve(board, target == u"1");
    if (arguments.has("json"))
        print(toJson(solution, board.shape().width));
    else if (solution)
        print(draw(board, *solution));
    else
        print(target == u"any" ? u"This board cannot be won."_s
                               : u"This board cannot be won on side %1."_s.arg(target));
    return solution ? Done : No;
}

ExitStatus printCode(const Arguments &arguments)
{
    const proximity::Board board = readBoard(arguments);
    if (board.isUniform())
        throw Refusal(u"This board is won already, so there is no puzzle to share."_s);
    print(QString::fromStdString(proximity::codeOf(board)));
    return Done;
}

} // namespace

QList<Command> proximityCommands()
{
    const QCommandLineOption plain(u"plain"_s, u"Turn the corner rule off."_s);
    return {
        {u"proximity new"_s,
         {},
         u"Print a board that can be won."_s,
         u"--size 5x5 --seed 7"_s,
         {{u"size"_s, u"3 to 30 a side. The default is 10x10."_s, u"WxH"_s},
          {u"difficulty"_s, u"random (the default), easy, medium or hard."_s, u"D"_s},
          plain,
          seedOption()},
         printNew},
        {u"proximity solve"_s,
         {u"FILE"_s},
         u"Draw the fewest presses on a board."_s,
         u"board.txt --target 1"_s,
         {{u"target"_s, u"The side to end on: any (the default), 0 or 1."_s, u"SIDE"_s},
          plain,
          jsonOption()},
         printSolution},
        {u"proximity code"_s,
         {u"FILE"_s},
         u"Print a board's game code."_s,
         u"board.txt"_s,
         {plain},
         printCode},
        puzzleCommand(),
    };
}

} // namespace tercet::cli
