#include "Deal.h"

#include "BoardCode.h"
#include "Solver.h"

#include <algorithm>

namespace tercet::proximity {

namespace {

int medianPar(Shape shape)
{
    // A fixed seed keeps a shape's bands the same from one deal to the next.
    Random random(0);
    std::array<int, 9> pars{};
    for (int &par : pars)
        par = solve(dealRandom(shape, random))->par();
    std::ranges::sort(pars);
    return std::max(pars[pars.size() / 2], 3);
}

Board dealWithin(Shape shape, ParBand band, Random &random)
{
    while (true) {
        // Part of a shortest solution is itself a shortest solution, toward that side.
        Board board = dealRandom(shape, random);
        std::vector<int> presses = solve(board)->presses;
        random.shuffle(presses);
        for (const int wanted = random.between(band.low, band.high); std::ssize(presses) > wanted;
             presses.pop_back())
            board.press(presses.back());
        if (solve(board)->par() >= band.low)
            return board;
    }
}

} // namespace

Board dealRandom(Shape shape, Random &random)
{
    // Presses add up linearly, so a random set of them reaches each winnable board equally often.
    Board board(shape);
    while (board.isUniform()) {
        const bool side = random.coin();
        for (int piece = 0; piece < shape.size(); ++piece)
            board.setSide(piece, side);
        for (int piece = 0; piece < shape.size(); ++piece) {
            if (random.coin())
                board.press(piece);
        }
    }
    return board;
}

ParBand parBand(Shape shape, Difficulty difficulty)
{
    if (difficulty == Difficulty::Random)
        return {1, shape.size()};
    const int median = medianPar(shape);
    if (difficulty == Difficulty::Easy)
        return {(median + 5) / 6, median / 3};
    if (difficulty == Difficulty::Medium)
        return {median / 3 + 1, 2 * median / 3};
    return {(5 * median + 5) / 6, shape.size()};
}

Board deal(Shape shape, Difficulty difficulty, Random &random)
{
    if (difficulty == Difficulty::Random)
        return dealRandom(shape, random);
    return dealWithin(shape, parBand(shape, difficulty), random);
}

Board dealDaily(Day day)
{
    const int side = 4 + weekdayOf(day);
    Random random = dailyRandom(codeFormat, day);
    Board board({side, side, true});
    // Now and then a small board comes out too easy for a day's puzzle.
    while (solve(board)->par() < side)
        board = dealRandom(board.shape(), random);
    return board;
}

} // namespace tercet::proximity
