#include "Deal.h"
#include "Journey.h"
#include "Mosaic.h"
#include "Suite.h"
#include "Trail.h"

#include <bit>

using namespace tercet;
using namespace tercet::proximity;

namespace {

// By trying every set of presses.
int fewestPressesOnThreeByThree(const Board &board)
{
    int fewest = 9;
    for (unsigned presses = 0; presses < 512; ++presses) {
        Board tried = board;
        for (int piece = 0; piece < 9; ++piece) {
            if (((presses >> piece) & 1U) != 0)
                tried.press(piece);
        }
        fewest = tried.isUniform() ? std::min(fewest, std::popcount(presses)) : fewest;
    }
    return fewest;
}

} // namespace

class TestReward : public QObject
{
    Q_OBJECT

private slots:
    void theTrailMarksThePressesThatCameNearer()
    {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            BoardGame game(dealRandom({3, 3, false}, random));
            std::vector<bool> nearer;
            while (game.moves() < 6 && !game.isOver()) {
                const int before = fewestPressesOnThreeByThree(game.board());
                game.press(random.below(9));
                nearer.push_back(fewestPressesOnThreeByThree(game.board()) < before);
            }
            QCOMPARE(trailOf(game, 20), nearer);
            QCOMPARE(trailOf(game, 1), std::vector{std::ranges::count(nearer, false) == 0});
        }
    }

    void aMosaicIsMirroredAndItsFiguresStandOut()
    {
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            const Shape shape{random.between(3, 30), random.between(3, 30), false};
            const Mosaic mosaic = Mosaic::of(Puzzle(dealRandom(shape, random)));
            QVERIFY(std::max(mosaic.width, mosaic.height) <= Mosaic::largestSide);
            QCOMPARE(std::ssize(mosaic.tiles), mosaic.width * mosaic.height);
            for (int index = 0; Mosaic::Tile tile : mosaic.tiles) {
                QVERIFY((tile.ground < 2) != (tile.figure < 2));
                const int opposite = index + mosaic.width - 1 - 2 * (index % mosaic.width);
                tile.mirrored = tile.mirrored != (opposite != index++);
                QVERIFY(tile == mosaic.tiles[opposite]);
            }
        }
    }

    void eachLevelHasAMosaicOfItsOwn()
    {
        std::vector<std::vector<Mosaic::Tile>> seen;
        for (int level = 1; level <= journeyLength; ++level) {
            const Mosaic mosaic = Mosaic::of(Puzzle(journeyLevel(level)));
            QCOMPARE(std::ranges::count(seen, mosaic.tiles), 0);
            seen.push_back(mosaic.tiles);
        }
    }
};

TERCET_TEST(TestReward)
#include "tst_Reward.moc"
