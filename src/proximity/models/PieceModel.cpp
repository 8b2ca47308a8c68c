#include "PieceModel.h"

#include <algorithm>
#include <utility>

namespace tercet {

static_assert(PieceModel::Diagonal == static_cast<int>(proximity::Kind::Diagonal)
              && PieceModel::Left == static_cast<int>(proximity::Decision::Left));

static bool isAmong(int piece, const std::vector<int> &pieces)
{
    return std::ranges::find(pieces, piece) != pieces.end();
}

template <typename Value>
void PieceModel::setLooks(Value Look::*field, Role role, const auto &valueOf)
{
    for (int piece = 0; piece < std::ssize(m_looks); ++piece) {
        const Value value = valueOf(piece);
        if (std::exchange(m_looks[piece].*field, value) != value)
            emit dataChanged(index(piece), index(piece), {role});
    }
}

PieceModel::PieceModel() : m_looks(m_shown.size()) {}

int PieceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_shown.size();
}

QVariant PieceModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    switch (role) {
    case SideRole:
        return board().side(index.row());
    case KindRole:
        return static_cast<int>(kindOf(index.row()));
    case DecisionRole:
        return static_cast<int>(decisionOf(index.row()));
    case PreviewedRole:
        return isPreviewed(index.row());
    case MarkedRole:
        return isMarked(index.row());
    case EmphasisRole:
        return static_cast<int>(emphasisOf(index.row()));
    case ProvisionalRole:
        return isProvisional(index.row());
    case DeadEndRole:
        return isDeadEnd(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> PieceModel::roleNames() const
{
    return {{SideRole, "side"},
            {KindRole, "kind"},
            {DecisionRole, "decision"},
            {PreviewedRole, "previewed"},
            {MarkedRole, "marked"},
            {EmphasisRole, "emphasis"},
            {ProvisionalRole, "provisional"},
            {DeadEndRole, "deadEnd"}};
}

PieceModel::Kind PieceModel::kindOf(int piece) const
{
    return board().shape().contains(piece) ? static_cast<Kind>(m_shown.kinds[piece]) : Hole;
}

int PieceModel::firstMarked() const
{
    const auto first = std::ranges::find(m_looks, true, &Look::marked);
    return first == m_looks.end() ? -1 : static_cast<int>(first - m_looks.begin());
}

int PieceModel::countIn(int line, Decision decision) const
{
    return static_cast<int>(std::ranges::count_if(m_shown.line(line), [&](int piece) {
        return m_shown.canPress(piece) && decisionOf(piece) == decision;
    }));
}

QList<int> PieceModel::countsMade() const
{
    QList<int> made;
    for (int line = 0; line < std::ssize(m_shown.counts); ++line)
        made.append(countIn(line, Pressed));
    return made;
}

QList<int> PieceModel::brokenLines() const
{
    QList<int> broken;
    for (int line = 0; line < std::ssize(m_shown.counts); ++line) {
        const int lacking = m_shown.counts[line] - countIn(line, Pressed);
        if (lacking < 0 || lacking > countIn(line, Open))
            broken.append(line);
    }
    return broken;
}

void PieceModel::preview(int piece)
{
    const std::vector<int> reach =
        board().shape().contains(piece) ? reachOf(piece) : std::vector<int>();
    setLooks(&Look::previewed, PreviewedRole, [&](int each) { return isAmong(each, reach); });
}

void PieceModel::show(const proximity::Puzzle &puzzle)
{
    if (puzzle.board.shape() != board().shape()) {
        beginResetModel();
        m_shown = puzzle;
        m_looks.assign(puzzle.size(), {});
        endResetModel();
        emit shapeChanged();
        emit sidesChanged();
        return;
    }
    const proximity::Puzzle before = std::exchange(m_shown, puzzle);
    for (int piece = 0; piece < puzzle.size(); ++piece) {
        if (before.board.side(piece) != puzzle.board.side(piece))
            emit dataChanged(index(piece), index(piece), {SideRole});
        if (before.kinds[piece] != puzzle.kinds[piece])
            emit dataChanged(index(piece), index(piece), {KindRole});
    }
    emit sidesChanged();
}

void PieceModel::show(const proximity::PuzzleGame &game, const proximity::Puzzle::Pieces &deadEnds)
{
    if (game.now().board.shape() != board().shape())
        show(game.now());
    setLooks(&Look::decision, DecisionRole,
             [&](int piece) { return static_cast<Decision>(game.decision(piece)); });
    setLooks(&Look::provisional, ProvisionalRole,
             [tried = game.provisional()](int piece) { return tried.test(piece); });
    setLooks(&Look::deadEnd, DeadEndRole, [&](int piece) { return deadEnds.test(piece); });
    show(game.now());
}

void PieceModel::mark(const std::vector<int> &pieces)
{
    setLooks(&Look::marked, MarkedRole, [&](int piece) { return isAmong(piece, pieces); });
    emit marksChanged();
}

void PieceModel::emphasise(const std::vector<int> &outlined, const std::vector<int> &lit)
{
    setLooks(&Look::emphasis, EmphasisRole, [&](int piece) {
        if (isAmong(piece, outlined))
            return Outlined;
        return lit.empty() || isAmong(piece, lit) ? Usual : Dimmed;
    });
}

} // namespace tercet
