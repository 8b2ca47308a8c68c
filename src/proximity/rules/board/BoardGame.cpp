#include "BoardGame.h"

namespace tercet::proximity {

BoardGame::BoardGame(const Board &start) : m_start(start), m_board(start) {}

bool BoardGame::canUndo() const
{
    return m_moves > 0 && !isOver();
}

bool BoardGame::canRedo() const
{
    return m_moves < std::ssize(m_history) && !isOver();
}

bool BoardGame::press(int piece)
{
    if (isOver() || !m_board.shape().contains(piece))
        return false;
    m_history.resize(m_moves);
    m_history.push_back(piece);
    return redo();
}

bool BoardGame::undo()
{
    if (!canUndo())
        return false;
    // A press is its own inverse.
    m_board.press(m_history[--m_moves]);
    return true;
}

bool BoardGame::redo()
{
    if (!canRedo())
        return false;
    m_board.press(m_history[m_moves++]);
    return true;
}

bool BoardGame::rewind()
{
    if (!canUndo())
        return false;
    m_board = m_start;
    m_moves = 0;
    return true;
}

bool BoardGame::giveUp()
{
    if (isOver())
        return false;
    m_gaveUp = true;
    return true;
}

} // namespace tercet::proximity
