#include "PieceModel.h"

#include <algorithm>
#include <utility>

namespace tercet {

PieceModel::PieceModel() : m_previewed(m_board.shape().size()), m_marked(m_previewed) {}

int PieceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_board.shape().size();
}

QVariant PieceModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    switch (role) {
    case SideRole:
        return m_board.side(index.row());
    case PreviewedRole:
        return isPreviewed(index.row());
    case MarkedRole:
        return isMarked(index.row());
    default:
        return {};
    }
}

QHash<int, QByteArray> PieceModel::roleNames() const
{
    return {{SideRole, "side"}, {PreviewedRole, "previewed"}, {MarkedRole, "marked"}};
}

int PieceModel::ringedCount() const
{
    int count = 0;
    for (int piece = 0; piece < rowCount(); ++piece)
        count += m_board.side(piece) ? 1 : 0;
    return count;
}

int PieceModel::firstMarked() const
{
    const auto first = std::ranges::find(m_marked, true);
    return first == m_marked.end() ? -1 : static_cast<int>(first - m_marked.begin());
}

void PieceModel::preview(int piece)
{
    setFlags(m_previewed, m_board.shape().contains(piece) ? reachOf(piece) : std::vector<int>(),
             PreviewedRole);
}

void PieceModel::show(const proximity::Board &shown)
{
    if (shown.shape() != m_board.shape()) {
        beginResetModel();
        m_board = shown;
        m_marked = m_previewed = std::vector<bool>(shown.shape().size());
        endResetModel();
        emit shapeChanged();
        emit sidesChanged();
        return;
    }
    const proximity::Board before = std::exchange(m_board, shown);
    for (int piece = 0; piece < shown.shape().size(); ++piece) {
        if (before.side(piece) != shown.side(piece))
            emit dataChanged(index(piece), index(piece), {SideRole});
    }
    emit sidesChanged();
}

void PieceModel::mark(const std::vector<int> &pieces)
{
    setFlags(m_marked, pieces, MarkedRole);
    emit marksChanged();
}

void PieceModel::setFlags(std::vector<bool> &flags, const std::vector<int> &pieces, Role role)
{
    const std::vector<bool> before = std::exchange(flags, std::vector<bool>(flags.size()));
    for (const int piece : pieces)
        flags[piece] = true;
    for (int piece = 0; piece < std::ssize(flags); ++piece) {
        if (before[piece] != flags[piece])
            emit dataChanged(index(piece), index(piece), {role});
    }
}

} // namespace tercet
