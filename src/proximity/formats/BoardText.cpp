#include "BoardText.h"

#include "Escaping.h"
#include "TextDecoding.h"

#include <QRegularExpression>

namespace tercet::proximity {

namespace {

struct Cell
{
    bool side = false;
    int column = 0;
};

struct Row
{
    int line = 0;
    std::vector<Cell> cells;
};

// Spreadsheets quote their cells.
bool isSeparator(char32_t character)
{
    return QChar::isSpace(character) || character == ',' || character == ';' || character == '"';
}

// A "sep=" line, and cells written as 1.0. They become spaces, so that columns keep their numbers.
QString withoutSpreadsheetHabits(QString text)
{
    static const QRegularExpression separatorLine(QStringLiteral("^sep=.(?=\\n)"));
    static const QRegularExpression decimal(QStringLiteral("(?<![01.#])([01])\\.0(?![01.#])"));
    text.remove(separatorLine);
    const bool hasCells = text.contains(u',') || text.contains(u';') || text.contains(u'\t');
    return hasCells ? text.replace(decimal, QStringLiteral("\\1  ")) : text;
}

std::variant<std::vector<Row>, BoardError> readRows(const QString &text)
{
    std::vector<Row> rows(1);
    int line = 1;
    int column = 0;
    for (const char32_t character : text.toStdU32String()) {
        ++column;
        if (character == '\n' || character == '/') {
            rows.emplace_back();
            if (character == '\n') {
                ++line;
                column = 0;
            }
        } else if (std::u32string_view(U"0.1#").find(character) != std::u32string_view::npos) {
            rows.back().line = line;
            rows.back().cells.push_back({character == '1' || character == '#', column});
        } else if (!isSeparator(character)) {
            return BoardError{BoardError::StrayCharacter, line, column,
                              QString::fromUcs4(&character, 1)};
        }
    }
    std::erase_if(rows, [](const Row &row) { return row.cells.empty(); });
    return rows;
}

std::variant<Board, BoardError> assemble(const std::vector<Row> &rows, bool cornerRule)
{
    if (rows.empty())
        return BoardError{BoardError::Empty};
    const Shape shape{static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size()),
                      cornerRule};
    for (const auto &[line, cells] : rows) {
        const auto found = static_cast<int>(cells.size());
        if (found == shape.width)
            continue;
        const int column =
            found > shape.width ? cells[shape.width].column : cells.back().column + 1;
        return BoardError{BoardError::RaggedRow, line, column, {}, found, shape.width};
    }
    if (!shape.isValid())
        return BoardError{BoardError::BadSize, 0, 0, {}, shape.width, shape.height};
    Board board(shape);
    for (int piece = 0; piece < shape.size(); ++piece)
        board.setSide(piece, rows[piece / shape.width].cells[piece % shape.width].side);
    return board;
}

} // namespace

QStringList BoardError::facts() const
{
    const QStringList place{QString::number(line), QString::number(column)};
    const QStringList sizes{QString::number(found), QString::number(expected)};
    if (kind == StrayCharacter)
        return place + QStringList{escaped(character)};
    return kind == RaggedRow ? place + sizes : sizes;
}

std::variant<Board, BoardError> parseBoard(const QByteArray &bytes, bool cornerRule)
{
    if (bytes.size() > maxBoardBytes)
        return BoardError{BoardError::TooLong};
    const std::optional<QString> text = decodeText(bytes);
    if (!text)
        return BoardError{BoardError::NotText};
    const auto rows = readRows(withoutSpreadsheetHabits(*text));
    if (const auto *error = std::get_if<BoardError>(&rows))
        return *error;
    return assemble(std::get<std::vector<Row>>(rows), cornerRule);
}

QString formatBoard(const Board &board)
{
    QString text;
    for (int piece = 0; piece < board.shape().size(); ++piece) {
        text += board.side(piece) ? u'1' : u'0';
        if ((piece + 1) % board.shape().width == 0)
            text += u'\n';
    }
    return text;
}

} // namespace tercet::proximity
