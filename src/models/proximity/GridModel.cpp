#include "GridModel.h"

#include "Deal.h"

#include <algorithm>
#include <utility>

namespace tercet {

using proximity::Board;
using proximity::BoardGame;

GridModel::GridModel(std::uint64_t seed, QObject *parent)
    : QAbstractListModel(parent),
      m_random(seed),
      m_game(proximity::dealRandom(proximity::classicShape, m_random))
{
}

int GridModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : shape().size();
}

QVariant GridModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    switch (role) {
    case SideRole:
        return m_game.board().side(index.row());
    case PreviewedRole:
        return std::ranges::find(m_previewed, index.row()) != m_previewed.end();
    default:
        return {};
    }
}

QHash<int, QByteArray> GridModel::roleNames() const
{
    return {{SideRole, "side"}, {PreviewedRole, "previewed"}};
}

int GridModel::matching() const
{
    return std::max(m_game.board().countShowing(false), m_game.board().countShowing(true));
}

int GridModel::lastPressed() const
{
    return moves() > 0 ? m_game.history()[moves() - 1] : -1;
}

void GridModel::play(BoardGame game)
{
    preview(-1);
    const Board before = m_game.board();
    if (game.board().shape() == shape()) {
        m_game = std::move(game);
        announceChangesSince(before);
    } else {
        beginResetModel();
        m_game = std::move(game);
        endResetModel();
        emit progressed();
    }
    emit dealt();
}

void GridModel::newGame()
{
    play(BoardGame(proximity::dealRandom(proximity::classicShape, m_random)));
}

void GridModel::press(int piece)
{
    const Board before = m_game.board();
    if (m_game.press(piece))
        announceChangesSince(before);
}

void GridModel::undo()
{
    const Board before = m_game.board();
    if (m_game.undo())
        announceChangesSince(before);
}

void GridModel::redo()
{
    const Board before = m_game.board();
    if (m_game.redo())
        announceChangesSince(before);
}

void GridModel::restart()
{
    const Board before = m_game.board();
    if (isWon())
        play(BoardGame(m_game.start()));
    else if (m_game.rewind())
        announceChangesSince(before);
}

void GridModel::preview(int piece)
{
    const bool pressable = shape().contains(piece) && !isWon();
    const std::vector<int> before =
        std::exchange(m_previewed, pressable ? shape().reach(piece) : std::vector<int>());
    if (before == m_previewed)
        return;
    for (const int changed : before)
        announce(changed, PreviewedRole);
    for (const int changed : m_previewed)
        announce(changed, PreviewedRole);
}

void GridModel::announceChangesSince(const Board &before)
{
    for (int piece = 0; piece < shape().size(); ++piece) {
        if (before.side(piece) != m_game.board().side(piece))
            announce(piece, SideRole);
    }
    if (isWon())
        preview(-1);
    emit progressed();
}

void GridModel::announce(int piece, Role role)
{
    emit dataChanged(index(piece), index(piece), {role});
}

} // namespace tercet
