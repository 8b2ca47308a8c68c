#include "Trail.h"

#include "Solver.h"

#include <algorithm>

namespace tercet::proximity {

std::vector<bool> trailOf(const BoardGame &game, int mostRuns)
{
    Board board = game.start();
    const auto pressesLeft = [&] { return solve(board).value_or(Solution()).par(); };
    const int runs = std::min(game.moves(), mostRuns);
    std::vector<bool> trail;
    for (int run = 1, move = 0, left = pressesLeft(); run <= runs; ++run) {
        for (; move < run * game.moves() / runs; ++move, --left)
            board.press(game.history()[move]);
        const int atBest = left;
        left = pressesLeft();
        trail.push_back(left == atBest);
    }
    return trail;
}

} // namespace tercet::proximity
