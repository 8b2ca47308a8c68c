#include "Deal.h"

namespace tercet::proximity {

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

Board dealDaily(Day day)
{
    const int side = 4 + weekdayOf(day);
    Random random = dailyRandom(Game::Proximity, day);
    return dealRandom({side, side, true}, random);
}

} // namespace tercet::proximity
