#include "EditorModel.h"

#include "BoardCode.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tercet {

using proximity::Board;

static_assert(EditorModel::BadSize == static_cast<int>(proximity::BoardError::BadSize));

EditorModel::EditorModel(Settings &settings) : m_settings(settings)
{
    const QJsonValue kept = settings.value(u"editor");
    const auto parsed =
        proximity::parseBoard(kept[u"board"].toString().toUtf8(), kept[u"corner"].toBool());
    const auto *known = std::get_if<Board>(&parsed);
    show(known ? *known : Board({5, 5, false}));
    m_solution = proximity::solve(board());
}

QString EditorModel::code() const
{
    return QString::fromStdString(proximity::codeOf(board()));
}

void EditorModel::setShowsSolution(bool shows)
{
    m_showsSolution = shows;
    m_problem = NoProblem;
    if (shows)
        m_lastSolved = board();
    mark(shows && m_solution ? m_solution->presses : std::vector<int>());
    emit edited();
}

void EditorModel::press(int piece)
{
    if (!board().shape().contains(piece))
        return;
    m_history.push_back(board());
    m_strokeSide = !board().side(piece);
    paint(piece);
}

void EditorModel::paint(int piece)
{
    if (!board().shape().contains(piece) || board().side(piece) == m_strokeSide)
        return;
    Board painted = board();
    painted.setSide(piece, m_strokeSide);
    apply(painted);
}

void EditorModel::reshape(int width, int height, bool withCorner)
{
    const proximity::Shape shape{width, height, withCorner};
    if (!shape.isValid())
        return;
    Board reshaped(shape);
    for (int row = 0; row < std::min(height, rows()); ++row) {
        for (int column = 0; column < std::min(width, columns()); ++column)
            reshaped.setSide(row * width + column, board().side(row * columns() + column));
    }
    change(reshaped);
}

void EditorModel::paste(const QString &text)
{
    const QByteArray bytes = text.left(proximity::maxBoardBytes + 1).toUtf8();
    const auto found = findCode(bytes.toStdString(), {&proximity::codeFormat, 1});
    const auto parsed = proximity::parseBoard(bytes, cornerRule());
    if (const auto *shared = std::get_if<GameCode>(&found)) {
        change(proximity::boardFrom(shared->puzzle).value_or(board()));
    } else if (const auto *pasted = std::get_if<Board>(&parsed)) {
        change(*pasted);
    } else {
        m_error = std::get<proximity::BoardError>(parsed);
        // Any game's code begins with capitals, a digit and a dash.
        static const QRegularExpression anyCode(u"[A-Z]{4}\\d-"_s);
        const bool isCode =
            std::get<CodeError>(found) > CodeError::TooLong || text.contains(anyCode);
        m_problem = isCode ? BadCode : static_cast<Problem>(m_error.kind);
        emit edited();
    }
}

void EditorModel::undo()
{
    if (!canUndo())
        return;
    const Board previous = m_history.back();
    m_history.pop_back();
    apply(previous);
}

void EditorModel::change(const Board &changed)
{
    if (changed != board())
        m_history.push_back(board());
    apply(changed);
}

void EditorModel::apply(const Board &changed)
{
    show(changed);
    m_solution = proximity::solve(changed);
    m_settings.set(u"editor", QJsonObject{{u"board"_s, proximity::formatBoard(changed)},
                                          {u"corner"_s, cornerRule()}});
    setShowsSolution(m_showsSolution);
}

} // namespace tercet
