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

std::vector<bool> trailOf(const PuzzleGame &game, int mostRuns)
{
    std::vector<bool> needed;
    for (const auto [piece, made] : game.log()) {
        if (piece >= 0 && made == Decision::Pressed)
            needed.push_back(game.solution()[piece]);
    }
    const int presses = static_cast<int>(needed.size());
    std::vector<bool> trail(std::min(presses, mostRuns), true);
    for (int press = 0; press < presses; ++press) {
        if (!needed[press])
            trail[press * std::ssize(trail) / presses] = false;
    }
    return trail;
}

} // namespace tercet::proximity
