#include "ChaseCoach.h"
#include "Deal.h"
#include "Journey.h"
#include "Solver.h"
#include "Suite.h"

using namespace tercet;
using namespace tercet::proximity;

namespace {

// Follows the advice one press at a time, in any order, and gives the steps that it went through.
// No more than two chases and a top row are allowed.
std::vector<Advice::Step> follow(Board &board, Random &random)
{
    const ChaseCoach coach(board);
    std::vector<Advice::Step> steps;
    for (int left = 2 * board.shape().size(); left > 0 && !board.isUniform(); --left) {
        const Advice advice = coach.advise(board).value();
        if (steps.empty() || steps.back() != advice.step)
            steps.push_back(advice.step);
        board.press(advice.presses[random.below(static_cast<int>(advice.presses.size()))]);
    }
    return steps;
}

// As a person would, with only the rule of the chase and the printed table.
void playByTheBook(Board &board)
{
    const ChaseCoach coach(board);
    const Shape shape = board.shape();
    const auto chaseDown = [&] {
        for (int piece = 0; piece < shape.size() - shape.width; ++piece) {
            if (board.side(piece) != coach.target())
                board.press(piece + shape.width);
        }
    };
    chaseDown();
    for (const ChaseTable::Entry &line : coach.table().entries()) {
        if (board.side(shape.size() - shape.width + line.column) == coach.target())
            continue;
        for (const int piece : piecesIn(shape, 0, line.top))
            board.press(piece);
    }
    chaseDown();
}

} // namespace

class TestTeaching : public QObject
{
    Q_OBJECT

private slots:
    void theJourneyRisesFromOnePressToClassic()
    {
        QCOMPARE(journeyLevel(1).shape().size(), 9);
        QCOMPARE(solve(journeyLevel(1))->par(), 1);
        QCOMPARE(journeyLevel(journeyLength).shape(), classicShape);
        QCOMPARE(solve(journeyLevel(journeyLength))->par(), 47);
        for (int level = 2; level <= journeyLength; ++level) {
            const Board before = journeyLevel(level - 1);
            const Board board = journeyLevel(level);
            const int rise = solve(board)->par() - solve(before)->par();
            QVERIFY(rise >= 0 && rise <= 2 && board != before);
            QVERIFY(board.shape().size() >= before.shape().size());
            QCOMPARE(board.shape().cornerRule, level >= firstLevelWithCorner);
            QVERIFY(level > firstLevelWonOnRings
                    || solve(board)->target == (level == firstLevelWonOnRings));
        }
        QCOMPARE(solve(journeyLevel(firstLevelWithCorner))->presses.front(), 0);
    }

    void theCoachWinsEveryLevel()
    {
        Random random(1);
        for (int level = 1; level <= journeyLength; ++level) {
            Board board = journeyLevel(level);
            follow(board, random);
            QVERIFY(board.isUniform());
        }
    }

    void theCoachAndItsTableWinBoardsOfManySizes()
    {
        Random random(2);
        for (int trial = 0; trial < 300; ++trial) {
            const int most = trial % 10 == 0 ? 30 : 9;
            Board board = dealRandom(
                {random.between(3, most), random.between(3, most), random.coin()}, random);
            Board copy = board;
            QVERIFY(std::ranges::is_sorted(follow(board, random)));
            QVERIFY(board.isUniform());
            playByTheBook(copy);
            QVERIFY(copy.isUniform());
        }
    }

    void theLessonShowsAllThreeSteps()
    {
        Random random(3);
        Board board = lessonBoard();
        QCOMPARE(follow(board, random),
                 (std::vector{Advice::FirstChase, Advice::TopRow, Advice::LastChase}));
    }
};

TERCET_TEST(TestTeaching)
#include "tst_Teaching.moc"
