#include "Command.h"

#include "BoardCode.h"
#include "BoardText.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

namespace {

using files::BoardError;

QString describe(const BoardError &error)
{
    const QString where = u"Line %1, column %2: "_s.arg(error.line).arg(error.column);
    switch (error.kind) {
    case BoardError::Empty:
        return u"There is no board: the input is empty."_s;
    case BoardError::TooLong:
        return u"The board is past the limit of 64 KiB."_s;
    case BoardError::NotText:
        return u"The input is a binary file, not a board in text."_s;
    case BoardError::StrayCharacter:
        return where + u"stray character \"%1\". Use 0 or . and 1 or #."_s.arg(error.character);
    case BoardError::RaggedRow:
        return where
               + u"this row is %1 wide, but the first is %2."_s.arg(error.found)
                     .arg(error.expected);
    case BoardError::BadSize:
        break;
    }
    return u"The board is %1x%2, but the limit is 3 to 30 a side."_s.arg(error.found)
        .arg(error.expected);
}

proximity::Board readBoard(const Arguments &arguments)
{
    const auto parsed =
        files::parseBoard(readInput(arguments.operands().constFirst(), files::maxBoardBytes),
                          !arguments.has("plain"));
    if (const auto *error = std::get_if<BoardError>(&parsed))
        throw Refusal(describe(*error));
    return std::get<proximity::Board>(parsed);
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
        {u"proximity code"_s,
         {u"FILE"_s},
         u"Print a board's game code."_s,
         u"board.txt"_s,
         {plain},
         printCode},
    };
}

} // namespace tercet::cli
