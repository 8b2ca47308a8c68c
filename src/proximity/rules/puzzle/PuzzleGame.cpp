#include "PuzzleGame.h"

#include <algorithm>

namespace tercet::proximity {

PuzzleGame::PuzzleGame(const Puzzle &start)
    : m_start(start), m_now(start), m_solution(answersOf(start).presses)
{
}

Decision PuzzleGame::decision(int piece) const
{
    if (m_pressed[piece])
        return Decision::Pressed;
    return m_left[piece] ? Decision::Left : Decision::Open;
}

bool PuzzleGame::play(Move move)
{
    if (move.piece == Move::undo && canUndo()) {
        undo();
    } else if (move.piece == Move::restart && !isOver() && (m_pressed | m_left).any()) {
        m_history.push_back(move);
        for (const int piece : listOf(m_pressed | m_left))
            apply(piece, Decision::Open);
    } else if (!isOver() && m_start.canPress(move.piece) && decision(move.piece) != move.decision) {
        m_history.push_back(move);
        apply(move.piece, move.decision);
    } else {
        return false;
    }
    m_log.push_back(move);
    return true;
}

bool PuzzleGame::toggle(int piece, Decision made)
{
    if (!m_start.canPress(piece) || (made == Decision::Left && m_pressed[piece]))
        return false;
    return play({piece, decision(piece) == made ? Decision::Open : made});
}

bool PuzzleGame::giveUp()
{
    if (isOver())
        return false;
    m_gaveUp = true;
    return true;
}

void PuzzleGame::undo()
{
    const int undone = m_history.back().piece;
    m_history.pop_back();
    const auto restart =
        std::ranges::find(m_history.rbegin(), m_history.rend(), Move::restart, &Move::piece);
    for (int piece = 0; piece < m_start.size(); ++piece) {
        if (piece != undone && undone != Move::restart)
            continue;
        const auto before = std::ranges::find(m_history.rbegin(), restart, piece, &Move::piece);
        apply(piece, before == restart ? Decision::Open : before->decision);
    }
}

void PuzzleGame::apply(int piece, Decision made)
{
    const bool presses = made == Decision::Pressed;
    if (m_pressed[piece] != presses) {
        m_now.press(piece);
        m_takeBacks += presses ? 0 : 1;
    }
    m_pressed[piece] = presses;
    m_left[piece] = made == Decision::Left;
}

int starsOf(const PuzzleGame &game, bool hinted)
{
    return game.isWon() ? 1 + (hinted ? 0 : 1) + (game.takeBacks() > 0 ? 0 : 1) : 0;
}

} // namespace tercet::proximity
