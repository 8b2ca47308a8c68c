#pragma once

#include "Puzzle.h"

namespace tercet::proximity {

/// What the player has made of a piece. Saves store these numbers.
enum class Decision : std::uint8_t { Open, Pressed, Left };
inline constexpr int decisionCount = 3;

/// A puzzle that has one solution, and the decisions made on it. A game that is over is locked.
class PuzzleGame
{
public:
    struct Move
    {
        /// Stand for a piece, in the log and the history.
        static constexpr int undo = -1;
        static constexpr int restart = -2;

        int piece = 0;
        Decision decision = Decision::Open;
    };

    explicit PuzzleGame(const Puzzle &start);

    const Puzzle &start() const { return m_start; }
    const Puzzle &now() const { return m_now; }
    const Puzzle::Pieces &solution() const { return m_solution; }
    /// Every move that was made, undoing and restarting too.
    const std::vector<Move> &log() const { return m_log; }
    /// The decisions and restarts that Undo can take back.
    const std::vector<Move> &history() const { return m_history; }
    Decision decision(int piece) const;
    const Puzzle::Pieces &pressed() const { return m_pressed; }
    /// How often a press was taken back, in whatever way.
    int takeBacks() const { return m_takeBacks; }
    /// The presses made. One that was taken back counts twice.
    int moves() const { return static_cast<int>(m_pressed.count()) + 2 * m_takeBacks; }

    bool isWon() const { return m_now.isSolved(); }
    bool gaveUp() const { return m_gaveUp; }
    bool isOver() const { return m_gaveUp || isWon(); }
    bool canUndo() const { return !isOver() && !m_history.empty(); }

    // Each says whether the move was made.
    bool play(Move move);
    /// Makes this decision, or opens the piece again if it is made already. A press is not taken
    /// back by a mark, which may be a slip.
    bool toggle(int piece, Decision made);
    bool giveUp();

private:
    void undo();
    void apply(int piece, Decision made);

    Puzzle m_start;
    Puzzle m_now;
    Puzzle::Pieces m_solution;
    Puzzle::Pieces m_pressed;
    Puzzle::Pieces m_left;
    std::vector<Move> m_log;
    std::vector<Move> m_history;
    int m_takeBacks = 0;
    bool m_gaveUp = false;
};

/// One for solving, one for no hint, and one for no take-back.
int starsOf(const PuzzleGame &game, bool hinted);

} // namespace tercet::proximity
