#include "Generator.h"
#include "Levels.h"
#include "Oracle.h"
#include "PuzzleCode.h"
#include "Suite.h"

#include <QFile>

using namespace tercet;
using namespace tercet::proximity;

namespace {

std::variant<Puzzle, CodeError> readBack(const std::string &code)
{
    const auto found = findCode(code, {&codeFormat, 1});
    const auto *sound = std::get_if<GameCode>(&found);
    return sound ? piecesFrom(*sound) : std::get<CodeError>(found);
}

// What is wrong with a puzzle, or nothing.
QByteArray faultOf(const Puzzle &puzzle, bool needsThought)
{
    const Oracle oracle(puzzle);
    const QByteArray picture = QByteArray::fromStdString(puzzle.picture());
    if (oracle.solutions() != std::vector{answersOf(puzzle).presses})
        return picture + " does not have exactly that solution";
    if (oracle.grade() != nameOf(gradeOf(puzzle)))
        return picture + " is of grade " + oracle.grade().c_str();
    if (needsThought
        && (oracle.fallsToAChase() || oracle.fallsToGreed(false) || oracle.fallsToGreed(true)))
        return picture + " falls without thought";
    return readBack(codeOf(puzzle)) == std::variant<Puzzle, CodeError>(puzzle)
               ? ""
               : picture + " is not its code";
}

} // namespace

class TestPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelHasOneSolutionAndItsChaptersGrade()
    {
        const std::array<std::set<std::string>, 8> chapters{{{"sight", "one"},
                                                             {"one"},
                                                             {"one"},
                                                             {"one"},
                                                             {"pair"},
                                                             {"one", "pair"},
                                                             {"counts"},
                                                             {"trio"}}};
        std::set<std::string> pictures;
        int deduced = 0;
        for (int level = 1; level <= levelCount; ++level) {
            const Puzzle puzzle = puzzleLevel(level);
            QCOMPARE(faultOf(puzzle, level > 20), "");
            const std::string grade = nameOf(gradeOf(puzzle));
            QVERIFY(chapters.at((level - 1) / chapterLength).contains(grade));
            QVERIFY(pictures.insert(puzzle.picture()).second);
            deduced += grade != "sight" && grade != "counts" ? 1 : 0;
        }
        QCOMPARE(deduced, 65);
    }

    void pressesRiseThroughEachChapter()
    {
        const auto parOf = [](int level) { return answersOf(puzzleLevel(level)).presses.count(); };
        // The first chapter starts again with fixed pieces, and the sixth with each new reach.
        for (int level = 12; level <= levelCount; ++level)
            QVERIFY(level % chapterLength == 1 || level == 54 || level == 57
                    || parOf(level) >= parOf(level - 1));
    }

    void aYearOfDailiesRisesThroughEachWeek()
    {
        const std::array grades{"one", "one", "pair", "pair", "pair", "trio", "trio"};
        std::set<std::string> pictures;
        for (Day day = firstDaily; day < firstDaily + 365; ++day) {
            const Puzzle puzzle = dailyPuzzle(day);
            QCOMPARE(faultOf(puzzle, true), "");
            QCOMPARE(nameOf(gradeOf(puzzle)), grades.at(weekdayOf(day)));
            QVERIFY(pictures.insert(puzzle.picture()).second);
        }
    }

    void everySizeHoldsEveryGrade()
    {
        Random random(15);
        std::set<std::string> pictures;
        for (int width = 3; width <= Puzzle::maxSide; ++width) {
            for (const int height : {3, random.between(4, 11), width}) {
                for (const Grade grade : {Grade::One, Grade::Pair, Grade::Trio}) {
                    const Puzzle puzzle = generate(width, height, grade, random);
                    QCOMPARE(puzzle.board.shape(), Shape({width, height, false}));
                    QCOMPARE(gradeOf(puzzle), grade);
                    QCOMPARE(faultOf(puzzle, width * height >= 20), "");
                    // The smallest board holds only a few.
                    QVERIFY(pictures.insert(puzzle.picture()).second || puzzle.size() == 9);
                }
            }
        }
    }

    void aDealThatStopsAtEveryStepIsTheSame()
    {
        for (const int side : {3, 7}) {
            const auto deal = [side](Checkpoints *steps) {
                Random random(side);
                const Puzzle puzzle = generate(side, side, Grade::Trio, random, steps);
                return puzzle.picture() + std::to_string(random.next());
            };
            Checkpoints steps;
            std::optional<std::string> sliced;
            int turns = 0;
            for (; !sliced; ++turns)
                sliced = steps.resume([&] { return deal(&steps); }, [] { return true; });
            QCOMPARE(*sliced, deal(nullptr));
            QVERIFY(turns > side * side);
        }
    }

    void countsAreNeededWhereTheyAreAskedFor()
    {
        Random random(18);
        for (int side = 5; side <= 7; ++side) {
            const Puzzle puzzle = generate(side, 6, Grade::Counts, random);
            QCOMPARE(gradeOf(puzzle), Grade::Counts);
            QCOMPARE(faultOf(puzzle, true), "");
        }
    }

    void answersAreCountedRightlyOnAnyBoard()
    {
        Random random(16);
        std::array<int, 3> seen{};
        for (int round = 0; round < 600; ++round) {
            Puzzle puzzle(random.between(3, 5), random.between(3, 5));
            for (Kind &kind : puzzle.kinds)
                kind = static_cast<Kind>(std::max(random.between(-4, kindCount - 1), 0));
            puzzle = scrambled(puzzle, random);
            if (puzzle.kinds[0] != Kind::Hole)
                puzzle.board.setSide(0, random.coin());
            QCOMPARE(Oracle(puzzle).solutions().size(),
                     static_cast<std::size_t>(answersOf(puzzle).count));
            ++seen.at(answersOf(puzzle).count);
        }
        QVERIFY(std::ranges::min(seen) > 20);
    }

    void levelsAndDailiesArePinned()
    {
        QFile file(QFINDTESTDATA("../samples/puzzles.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArrayList lines = file.readAll().trimmed().split('\n');
        QCOMPARE(lines.size(), levelCount + 14);
        for (const QByteArray &line : lines) {
            const QByteArrayList cells = line.split('\t');
            const QDate date = QDate::fromString(QString::fromUtf8(cells[0]), Qt::ISODate);
            const Puzzle puzzle =
                date.isValid() ? dailyPuzzle(static_cast<Day>(QDate(1970, 1, 1).daysTo(date)))
                               : puzzleLevel(cells[0].toInt());
            QCOMPARE(QByteArray::fromStdString(codeOf(puzzle)), cells[1]);
        }
    }

    void aBadCodeNamesItsCause()
    {
        const auto causeOf = [](const std::string &code) {
            return std::get<CodeError>(readBack(code));
        };
        QCOMPARE(causeOf(codeOf(Puzzle(13, 3))), CodeError::Oversized);
        QCOMPARE(causeOf(codeOf(Puzzle::drawn("fcc/ccc/ccc"))), CodeError::AlreadySolved);
        QCOMPARE(causeOf(codeOf(Puzzle::drawn("Ffc/fcc/ccc"))), CodeError::NoSolution);
        QCOMPARE(causeOf(codeOf(Puzzle::drawn("HH./.../ccc"))), CodeError::SeveralSolutions);
        const std::string code = codeOf(puzzleLevel(30));
        QVERIFY(code.starts_with("PROX2-"));
        QCOMPARE(causeOf(code.substr(0, code.size() - 3)), CodeError::CutShort);
        QCOMPARE(causeOf("PROX1" + code.substr(5)), CodeError::Mistyped);
        QCOMPARE(causeOf("PROX3" + code.substr(5)), CodeError::NewerVersion);
    }
};

TERCET_TEST(TestPuzzles)
#include "tst_Puzzles.moc"
