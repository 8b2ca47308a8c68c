#include "DailyPuzzle.h"
#include "Levels.h"
#include "Oracle.h"
#include "Suite.h"

using namespace tercet;
using namespace tercet::proximity;

namespace {

Oracle positionOf(const PuzzleGame &game)
{
    Oracle oracle(game.start());
    for (int piece = 0; piece < oracle.size(); ++piece) {
        if (game.decision(piece) != Decision::Open)
            oracle.decide(piece, game.decision(piece) == Decision::Pressed);
    }
    return oracle;
}

// Whether all that the hint's sentences claim is so, and no easier step is there.
bool isTrue(const Hint &hint, const PuzzleGame &game, const Oracle::Set &solution, bool isInSight)
{
    const Oracle now = positionOf(game);
    const bool presses = hint.wanted == Decision::Pressed;
    if (presses != solution[hint.piece])
        return false;
    if (hint.reason == Hint::Sight) {
        return isInSight && now.decidedBy(1).empty()
               && std::ranges::all_of(hint.clues,
                                      [&](int clue) { return now.turns(hint.piece, clue); });
    }
    if (hint.reason > Hint::One && !now.decidedBy(1).empty())
        return false;
    if (hint.reason == Hint::Count) {
        const Oracle::Set open = now.open & now.piecesOf(hint.line);
        const auto lacking =
            game.start().counts[hint.line] - (now.pressed & now.piecesOf(hint.line)).count();
        return open[hint.piece] && hint.targets().size() == open.count()
               && lacking == (presses ? open.count() : 0);
    }
    if (hint.reason == Hint::Trio && !now.decidedBy(2).empty())
        return false;
    for (int piece = 0; piece < now.size(); ++piece) {
        const auto turned =
            std::ranges::count_if(hint.clues, [&](int clue) { return now.turns(piece, clue); });
        if (now.open[piece] && (turned % 2 == 1) != (piece == hint.piece))
            return false;
    }
    // The sentences of twins and trios speak of the other presses in the plural.
    if (hint.reason != Hint::One && hint.reaches.size() < 3)
        return false;
    const auto ringed =
        std::ranges::count_if(hint.clues, [&](int clue) { return now.ringed[clue]; });
    return std::ssize(hint.clues) == std::max<int>(hint.reason, 1) && (ringed % 2 == 1) == presses;
}

// Whether its arrows are exactly those from an open press to a clue that it turns.
bool drawsEveryReach(const Hint &hint, const Oracle &now)
{
    std::set<std::pair<int, int>> drawn;
    std::set<std::pair<int, int>> real;
    for (const auto &[press, clues] : hint.reaches) {
        for (const int clue : clues)
            drawn.emplace(press, clue);
    }
    for (int press = 0; press < now.size() && hint.reason != Hint::Count; ++press) {
        for (const int clue : hint.clues) {
            if (now.open[press] && now.turns(press, clue)
                && (hint.reason != Hint::Sight || press == hint.piece))
                real.emplace(press, clue);
        }
    }
    return drawn == real;
}

Puzzle sampleFor(int round)
{
    return round < levelCount ? puzzleLevel(round + 1) : dailyPuzzle(firstVariedWeek + round);
}

} // namespace

class TestHints : public QObject
{
    Q_OBJECT

private slots:
    void fromAnyRightPositionTheyAreTrueAndWin()
    {
        Random random(17);
        std::array<int, 5> reasons{};
        for (int round = 0; round < 125; ++round) {
            const Puzzle puzzle = sampleFor(round);
            const Oracle::Set solution = Oracle(puzzle).solutions().at(0);
            for (int position = 0; position < 8; ++position) {
                PuzzleGame game(puzzle);
                for (int moves = random.below(puzzle.size()); position > 0 && moves > 0; --moves) {
                    const int piece = random.below(puzzle.size());
                    game.play({piece, solution[piece] ? Decision::Pressed : Decision::Left});
                }
                while (!game.isWon()) {
                    const Hint hint = hintFor(game);
                    QVERIFY2(isTrue(hint, game, solution, round < 4), puzzle.picture().c_str());
                    QVERIFY(drawsEveryReach(hint, positionOf(game)));
                    QVERIFY(game.decideAll(hint.targets(), hint.wanted));
                    ++reasons.at(hint.reason);
                }
            }
        }
        QVERIFY(std::ranges::min(reasons) > 10);
    }

    void deadEndsAreRealAndGoingBackLandsBeforeTheFirstSlip()
    {
        Random random(19);
        int flagged = 0;
        for (int round = 0; round < 1000; ++round) {
            const Puzzle puzzle = sampleFor(round / 8);
            const Oracle::Set solution = Oracle(puzzle).solutions().at(0);
            PuzzleGame game(puzzle);
            std::optional<Oracle> beforeTheSlip;
            std::vector<int> slips;
            std::vector<int> order = listOf(game.open());
            random.shuffle(order);
            order.resize(random.between(1, static_cast<int>(order.size())));
            for (const int piece : order) {
                const bool isSlip = !game.isOver() && random.below(100) < 3 * (round % 4);
                if (isSlip && slips.empty())
                    beforeTheSlip = positionOf(game);
                if (isSlip)
                    slips.push_back(piece);
                game.play({piece, solution[piece] != isSlip ? Decision::Pressed : Decision::Left});
            }
            const Oracle now = positionOf(game);
            for (int piece = 0; piece < now.size(); ++piece)
                QCOMPARE(game.deadEnds()[piece],
                         now.ringed[piece] && (now.turnedBy[piece] & now.open).none());
            QVERIFY(game.deadEnds().none() || now.solutions().empty());
            flagged += game.deadEnds().any() ? 1 : 0;
            if (game.isWon())
                continue;
            QCOMPARE(game.wrong().count(), slips.size());
            QCOMPARE(game.firstWrong(), slips.empty() ? -1 : slips.front());
            QCOMPARE(game.play({PuzzleGame::GoBack}), !slips.empty());
            const Oracle wanted = beforeTheSlip.value_or(now);
            const Oracle landed = positionOf(game);
            QVERIFY(landed.open == wanted.open && landed.pressed == wanted.pressed);
            QCOMPARE(game.now().board.countShowing(true), static_cast<int>(wanted.ringed.count()));
        }
        QVERIFY(flagged > 100);
    }

    void noStepIsNeededBeforeTheLevelThatTeachesIt()
    {
        const std::map<Hint::Reason, Novelty> teachers{{Hint::One, Novelty::Squares},
                                                       {Hint::Count, Novelty::Tallies},
                                                       {Hint::Pair, Novelty::Twins},
                                                       {Hint::Trio, Novelty::Trios},
                                                       {Hint::Sight, Novelty::FirstPress}};
        for (int level = 1; level <= levelCount; ++level) {
            for (PuzzleGame game(puzzleLevel(level)); !game.isWon();) {
                const Hint hint = hintFor(game);
                QVERIFY(isTaughtBy(level, teachers.at(hint.reason)));
                QVERIFY(hint.wanted == Decision::Pressed || isTaughtBy(level, Novelty::Leaving));
                game.play({hint.piece, hint.wanted});
            }
        }
    }

    void eachNewIdeaIsShownForFree()
    {
        std::map<int, Hint::Reason> lessons;
        for (int level = 1; level <= levelCount; ++level) {
            for (PuzzleGame game(puzzleLevel(level)); !game.isWon();) {
                if (const std::optional<Hint> lesson = lessonFor(level, game))
                    lessons.emplace(level, lesson->reason);
                game.play({hintFor(game).piece, hintFor(game).wanted});
            }
        }
        const std::map<int, Hint::Reason> wanted{
            {6, Hint::One}, {9, Hint::One}, {14, Hint::Pair}, {21, Hint::Count}, {41, Hint::Trio}};
        QCOMPARE(lessons, wanted);
    }
};

TERCET_TEST(TestHints)
#include "tst_Hints.moc"
