#include "EditorModel.h"

#include "BoardCode.h"
#include "BoardText.h"
#include "Settings.h"

using namespace Qt::StringLiterals;

namespace tercet {

using proximity::Board;

static_assert(EditorModel::BadSize == static_cast<int>(files::BoardError::BadSize));

EditorModel::EditorModel(Settings &settings) : m_settings(settings)
{
    const QVariantMap kept = settings.recall(u"editor"_s);
    const auto parsed =
        files::parseBoard(kept[u"board"_s].toString().toUtf8(), kept[u"corner"_s].toBool());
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
    m_problem.clear();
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
    const QByteArray bytes = text.left(files::maxBoardBytes + 1).toUtf8();
    const auto found = findCode(bytes.toStdString());
    if (const auto *shared = std::get_if<GameCode>(&found);
        shared && shared->game == Game::Proximity) {
        change(proximity::boardFrom(shared->puzzle).value_or(board()));
        return;
    }
    if (const auto *error = std::get_if<CodeError>(&found);
        error == nullptr || *error > CodeError::TooLong) {
        m_problem = {{u"kind"_s, static_cast<int>(BadCode)}};
        emit edited();
        return;
    }
    const auto parsed = files::parseBoard(bytes, cornerRule());
    if (const auto *error = std::get_if<files::BoardError>(&parsed)) {
        m_problem = {{u"kind"_s, static_cast<int>(error->kind)},
                     {u"line"_s, error->line},
                     {u"column"_s, error->column},
                     {u"character"_s, error->character},
                     {u"found"_s, error->found},
                     {u"expected"_s, error->expected}};
        emit edited();
        return;
    }
    change(std::get<Board>(parsed));
}

void EditorModel::clear()
{
    change(Board(board().shape()));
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
    m_settings.remember(u"editor"_s,
                        {{u"board"_s, files::formatBoard(changed)}, {u"corner"_s, cornerRule()}});
    setShowsSolution(m_showsSolution);
}

} // namespace tercet
