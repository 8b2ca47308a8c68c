#include "GridModel.h"

#include "BoardCode.h"
#include "Deal.h"
#include "Replay.h"

#include <algorithm>
#include <utility>

using namespace Qt::StringLiterals;

namespace tercet {

using proximity::Board;
using proximity::BoardGame;

GridModel::GridModel(Session &session, std::uint64_t seed) : m_session(session), m_random(seed)
{
    connect(&session, &Session::switched, this, &GridModel::load);
    if (session.hasGame())
        load();
    else
        newGame();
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

void GridModel::open(const QString &mode)
{
    if (!m_session.open(mode))
        newGame();
}

void GridModel::play(const Board &board, const QString &mode, int level)
{
    m_session.start(
        {.mode = mode, .code = QString::fromStdString(proximity::codeOf(board)), .level = level});
}

void GridModel::newGame()
{
    play(proximity::dealRandom(proximity::classicShape, m_random), u"classic"_s);
}

void GridModel::press(int piece)
{
    move([&] { return m_game.press(piece); });
}

void GridModel::undo()
{
    move([this] { return m_game.undo(); });
}

void GridModel::redo()
{
    move([this] { return m_game.redo(); });
}

void GridModel::restart()
{
    // A finished game has been counted, so playing its board again is another game.
    if (m_game.isOver())
        play(m_game.start(), m_session.date().isEmpty() ? m_session.mode() : u"shared"_s,
             m_session.level());
    else
        move([this] { return m_game.rewind(); });
}

void GridModel::giveUp()
{
    move([this] { return m_game.giveUp(); });
}

void GridModel::preview(int piece)
{
    const bool pressable = shape().contains(piece) && !m_game.isOver();
    const std::vector<int> before =
        std::exchange(m_previewed, pressable ? shape().reach(piece) : std::vector<int>());
    if (before == m_previewed)
        return;
    for (const int changed : before)
        announce(changed, PreviewedRole);
    for (const int changed : m_previewed)
        announce(changed, PreviewedRole);
}

void GridModel::load()
{
    if (!m_session.hasGame())
        return;
    preview(-1);
    const Board before = m_game.board();
    BoardGame game = files::replayBoard(m_session.current());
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

void GridModel::move(const std::function<bool()> &change)
{
    const Board before = m_game.board();
    if (!change())
        return;
    const QJsonObject record = files::recordOf(m_game);
    if (m_game.isOver()) {
        m_session.recordEnd(record, {.kind = u"%1x%2"_s.arg(columns()).arg(rows()).toStdString(),
                                     .outcome = isWon() ? Outcome::Won : Outcome::Lost,
                                     .moves = moves()});
    } else {
        m_session.recordPlay(record, moves());
    }
    announceChangesSince(before);
}

void GridModel::announceChangesSince(const Board &before)
{
    for (int piece = 0; piece < shape().size(); ++piece) {
        if (before.side(piece) != m_game.board().side(piece))
            announce(piece, SideRole);
    }
    if (m_game.isOver())
        preview(-1);
    emit progressed();
}

void GridModel::announce(int piece, Role role)
{
    emit dataChanged(index(piece), index(piece), {role});
}

} // namespace tercet
