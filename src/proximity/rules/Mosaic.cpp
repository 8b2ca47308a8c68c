#include "Mosaic.h"

#include "Random.h"

#include <algorithm>

namespace tercet::proximity {

namespace {

Random randomFrom(const Board &puzzle)
{
    std::uint64_t seed = puzzle.shape().width;
    for (int piece = 0; piece < puzzle.shape().size(); ++piece)
        seed = Random(2 * seed + (puzzle.side(piece) ? 1 : 0)).next();
    return Random(seed);
}

Mosaic::Motif drawMotif(Random &random, bool isOnTheAxis)
{
    using Motif = Mosaic::Motif;
    if (isOnTheAxis)
        return random.coin() ? Motif::Disc : Motif::Target;
    // Quarters meet their neighbours in larger curves, so there are more of them.
    return static_cast<Motif>(std::max(random.between(-3, 3), 0));
}

} // namespace

Mosaic Mosaic::of(const Puzzle &puzzle)
{
    const Shape &shape = puzzle.board.shape();
    const int piecesAcross = (std::max(shape.width, shape.height) - 1) / largestSide + 1;
    Mosaic mosaic{
        (shape.width - 1) / piecesAcross + 1, (shape.height - 1) / piecesAcross + 1, 0, {}};
    Random random = randomFrom(puzzle.board);
    for (int row = 0; row < mosaic.height; ++row) {
        // A row keeps to two colours, so that the picture has bands.
        const int dark = random.below(2);
        const int light = random.between(2, colorCount - 1);
        for (int column = 0; column < mosaic.width; ++column) {
            const int opposite = mosaic.width - 1 - column;
            const int piece = (row * shape.width + column) * piecesAcross;
            const bool isHole = puzzle.kinds[piece] == Kind::Hole;
            if (opposite < column) {
                Tile twin = mosaic.tiles[row * mosaic.width + opposite];
                twin.mirrored = true;
                twin.isHole = isHole;
                mosaic.tiles.push_back(twin);
                continue;
            }
            const bool isRinged = puzzle.board.side(piece);
            const Motif motif = drawMotif(random, opposite == column);
            mosaic.tiles.push_back({motif, random.below(4), false, isRinged ? dark : light,
                                    isRinged ? light : dark, isHole});
        }
    }
    mosaic.mood = random.below(1000);
    return mosaic;
}

} // namespace tercet::proximity
