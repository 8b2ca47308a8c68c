#include "Generator.h"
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
    const Oracle::Set decided = Oracle(game.start()).open & ~now.open;
    const Oracle::Set wrong = (now.pressed ^ solution) & decided;
    const bool presses = hint.wanted == Decision::Pressed;
    if (presses != solution[hint.piece] || (hint.reason == Hint::Mistake) != wrong.any())
        return false;
    if (hint.reason == Hint::Mistake)
        return wrong[hint.piece] && now.piecesOf(hint.line)[hint.piece];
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
        return open[hint.piece] && hint.presses.size() == open.count()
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
    const auto ringed =
        std::ranges::count_if(hint.clues, [&](int clue) { return now.ringed[clue]; });
    return std::ssize(hint.clues) == std::max<int>(hint.reason, 1) && (ringed % 2 == 1) == presses;
}

} // namespace

class TestHints : public QObject
{
    Q_OBJECT

private slots:
    void fromAnyPositionTheyAreTrueAndWin()
    {
        Random random(17);
        std::array<int, 6> reasons{};
        for (int round = 0; round < 100; ++round) {
            const Puzzle puzzle =
                round < levelCount ? puzzleLevel(round + 1) : dailyPuzzle(firstDaily + round);
            const Oracle::Set solution = Oracle(puzzle).solutions().at(0);
            for (int position = 0; position < 10; ++position) {
                PuzzleGame game(puzzle);
                const int slips = position % 2 == 0 ? 0 : 20;
                for (int moves = random.below(3 * puzzle.size()); position > 0 && moves > 0;
                     --moves) {
                    const int piece = random.below(puzzle.size());
                    const bool presses = solution[piece] != (random.below(100) < slips);
                    game.play({piece, presses ? Decision::Pressed : Decision::Left});
                }
                for (int hints = 0; !game.isWon(); ++hints) {
                    const Hint hint = hintFor(game);
                    QVERIFY2(isTrue(hint, game, solution, round < 5), puzzle.picture().c_str());
                    QVERIFY(game.play({hint.piece, hint.wanted}) && hints < 2 * puzzle.size());
                    ++reasons.at(hint.reason);
                }
            }
        }
        QVERIFY(std::ranges::min(reasons) > 10);
    }

    void noMarkIsNeededBeforeItsChapter()
    {
        for (int level = 1; level <= 30; ++level) {
            bool leaves = false;
            for (PuzzleGame game(puzzleLevel(level)); !game.isWon();) {
                const Hint hint = hintFor(game);
                leaves = leaves || hint.wanted == Decision::Left;
                game.play({hint.piece, hint.wanted});
            }
            QCOMPARE(leaves, level > 20);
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
            {7, Hint::One}, {21, Hint::One}, {41, Hint::Pair}, {62, Hint::Count}, {71, Hint::Trio}};
        QCOMPARE(lessons, wanted);
    }
};

TERCET_TEST(TestHints)
#include "tst_Hints.moc"
