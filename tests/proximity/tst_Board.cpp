#include "BoardGame.h"
#include "Deal.h"
#include "Suite.h"

using namespace tercet;
using namespace tercet::proximity;

namespace {

// The rule as the player reads it, by distance rather than by index.
bool turns(Shape shape, int pressed, int piece)
{
    const int down = piece / shape.width - pressed / shape.width;
    const int across = piece % shape.width - pressed % shape.width;
    return std::abs(down) + std::abs(across) <= 1
           || (shape.cornerRule && pressed == 0 && down == 1 && across == 1);
}

Board onePressFromWinning(bool side, int piece)
{
    Board board;
    for (int each = 0; each < board.shape().size(); ++each)
        board.setSide(each, side);
    board.press(piece);
    return board;
}

} // namespace

class TestBoard : public QObject
{
    Q_OBJECT

private slots:
    void everyPressTurnsWhatTheRuleSays()
    {
        for (const Shape shape : {classicShape, Shape{3, 7, true}, Shape{6, 3, false}}) {
            for (int pressed = 0; pressed < shape.size(); ++pressed) {
                Board board(shape);
                board.press(pressed);
                for (int piece = 0; piece < shape.size(); ++piece)
                    QCOMPARE(board.side(piece), turns(shape, pressed, piece));
            }
        }
    }

    void rowsDoNotWrap()
    {
        Board board;
        board.press(9);
        QVERIFY(!board.side(10));
        QCOMPARE(board.countShowing(true), 3);
    }

    void eitherSideWinsAndLocks()
    {
        for (const bool side : {false, true}) {
            BoardGame game(onePressFromWinning(side, 42));
            QVERIFY(!game.isWon());
            QVERIFY(game.press(42));
            QVERIFY(game.isWon());
            QVERIFY(!game.press(0) && !game.undo() && !game.redo() && !game.rewind());
            QCOMPARE(game.moves(), 1);
            QCOMPARE(game.board().countShowing(side), 100);
        }
    }

    void pressesOffTheBoardAreRefused()
    {
        BoardGame game(onePressFromWinning(false, 5));
        QVERIFY(!game.press(-1) && !game.press(100));
        QCOMPARE(game.moves(), 0);
    }

    void historyMatchesAStackOfBoards()
    {
        Random random(7);
        BoardGame game(dealRandom(classicShape, random));
        std::vector<Board> boards{game.board()};
        int at = 0;
        for (int step = 0; step < 3000; ++step) {
            const int action = random.below(20);
            if (action < 7) {
                const int piece = random.below(100);
                boards.resize(at + 1);
                boards.push_back(boards[at++]);
                boards.back().press(piece);
                QVERIFY(game.press(piece));
            } else if (action < 13) {
                QCOMPARE(game.undo(), at > 0);
                at = std::max(at - 1, 0);
            } else if (action < 19) {
                const bool possible = at + 1 < std::ssize(boards);
                QCOMPARE(game.redo(), possible);
                at += possible ? 1 : 0;
            } else {
                QCOMPARE(game.rewind(), at > 0);
                at = 0;
            }
            QCOMPARE(game.board(), boards[at]);
            QCOMPARE(game.moves(), at);
        }
    }

    void aDealIsNeverAlreadyWon()
    {
        Random random(3);
        for (int deal = 0; deal < 5000; ++deal)
            QVERIFY(!dealRandom({3, 3, deal % 2 == 0}, random).isUniform());
    }

    void classicDealsShowEachSideHalfTheTime()
    {
        Random random(4);
        std::vector<int> ringed(100);
        for (int deal = 0; deal < 1000; ++deal) {
            const Board board = dealRandom(classicShape, random);
            for (int piece = 0; piece < 100; ++piece)
                ringed[piece] += board.side(piece) ? 1 : 0;
        }
        QVERIFY(std::ranges::min(ringed) > 430 && std::ranges::max(ringed) < 570);
    }
};

TERCET_TEST(TestBoard)
#include "tst_Board.moc"
