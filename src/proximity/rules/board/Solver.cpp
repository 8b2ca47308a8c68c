#include "Solver.h"

#include "Chase.h"
#include "Lightest.h"

#include <algorithm>
#include <iterator>

namespace tercet::proximity {

std::optional<Solution> solve(const Board &board, bool target)
{
    const Shape &shape = board.shape();
    const ChaseTable table(shape);
    const Rows wrong = wrongPieces(board, target);
    const std::optional<Row> top = table.topFor(chase(shape, wrong, 0).leftOver);
    if (!top)
        return std::nullopt;

    // Every other solution is this one plus some presses that together change nothing.
    std::vector<Rows> idle;
    for (const Row idleTop : table.idleTops())
        idle.push_back(chase(shape, Rows(shape.height), idleTop).presses);
    const Rows presses = lightestSum(chase(shape, wrong, *top).presses, idle);

    Solution solution{target, {}};
    for (int row = 0; row < shape.height; ++row)
        std::ranges::copy(piecesIn(shape, row, presses[row]), std::back_inserter(solution.presses));
    return solution;
}

std::optional<Solution> solve(const Board &board)
{
    std::optional<Solution> plain = solve(board, false);
    std::optional<Solution> ringed = solve(board, true);
    return !plain || (ringed && ringed->par() < plain->par()) ? ringed : plain;
}

int starsFor(int moves, int par)
{
    if (moves <= par)
        return 3;
    return moves <= 2 * par ? 2 : 1;
}

} // namespace tercet::proximity
