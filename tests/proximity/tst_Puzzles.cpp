#include "DailyPuzzle.h"
#include "Levels.h"
#include "Mode.h"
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

std::string kindOf(const Puzzle &puzzle)
{
    const auto has = [&](const char *letters) {
        return puzzle.picture().find_first_of(letters) != std::string::npos;
    };
    return std::to_string(puzzle.width()) + ' ' + nameOf(gradeOf(puzzle))
           + (has(".") ? " holes" : "") + (has("hvxHVX") ? " reaches" : "");
}

} // namespace

class TestPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelHasOneSolutionOfItsOwn()
    {
        std::set<std::pair<int, std::vector<int>>> solutions;
        for (int level = 1; level <= std::ssize(levelIds()); ++level) {
            const Puzzle puzzle = puzzleLevel(level);
            QCOMPARE(faultOf(puzzle, level > 10 && level <= levelCount), "");
            QVERIFY(level > levelCount
                    || solutions.emplace(puzzle.width(), listOf(answersOf(puzzle).presses)).second);
        }
        const std::set<int> ids(levelIds().begin(), levelIds().end());
        QVERIFY(ids.size() == levelIds().size() && *ids.begin() == 1
                && *ids.rbegin() == std::ssize(ids));
    }

    void thePathKeepsChanging()
    {
        std::map<std::string, int> firstOfGrade;
        std::vector<std::pair<std::string, std::set<Kind>>> sorts;
        for (int level = 1; level <= levelCount; ++level) {
            const Puzzle puzzle = puzzleLevel(level);
            sorts.emplace_back(Oracle(puzzle).grade(),
                               std::set(puzzle.kinds.begin(), puzzle.kinds.end()));
            firstOfGrade.emplace(sorts.back().first, level);
            QVERIFY(level <= 10 || std::count(sorts.end() - 4, sorts.end(), sorts.back()) < 4);
        }
        const std::map<std::string, int> wanted{
            {"sight", 1}, {"one", 5}, {"pair", 14}, {"counts", 21}, {"trio", 41}};
        QCOMPARE(firstOfGrade, wanted);
        for (auto chapter = sorts.begin() + chapterLength; chapter != sorts.end();
             chapter += chapterLength)
            QVERIFY(std::set(chapter, chapter + chapterLength).size() >= 4);
    }

    void aYearOfDailiesGivesEachWeekdayItsKind()
    {
        const std::array earlier{"5 one",  "6 one",  "6 pair", "6 pair reaches",
                                 "7 pair", "7 trio", "8 trio"};
        const std::array kinds{"5 one",
                               "6 one holes",
                               "5 counts",
                               "6 pair reaches",
                               "7 pair holes",
                               "7 counts reaches",
                               "8 trio holes reaches"};
        std::set<std::string> pictures;
        for (Day day = firstDaily; day < firstVariedWeek + 365; ++day) {
            const Puzzle puzzle = dailyPuzzle(day);
            QCOMPARE(faultOf(puzzle, true), "");
            QCOMPARE(kindOf(puzzle), (day < firstVariedWeek ? earlier : kinds).at(weekdayOf(day)));
            QVERIFY(pictures.insert(puzzle.picture()).second);
        }
        QCOMPARE(QDate(1970, 1, 1).addDays(firstVariedWeek), QDate(2027, 1, 4));
    }

    void everySizeHoldsEveryKind()
    {
        Random random(15);
        for (int sort = 0; sort < 16; ++sort) {
            Recipe recipe{.grade = static_cast<Grade>(1 + sort / 4),
                          .holes = (sort & 1) != 0,
                          .reaches = (sort & 2) != 0};
            for (recipe.width = recipe.smallestSide(); recipe.width <= Puzzle::maxSide;
                 ++recipe.width) {
                for (const int height :
                     {recipe.smallestSide(), random.between(5, Puzzle::maxSide)}) {
                    recipe.height = height;
                    const Puzzle puzzle = generate(recipe, random);
                    QCOMPARE(puzzle.height(), height);
                    QCOMPARE(kindOf(puzzle), std::to_string(recipe.width) + ' '
                                                 + nameOf(recipe.grade)
                                                 + (recipe.holes ? " holes" : "")
                                                 + (recipe.reaches ? " reaches" : ""));
                    QCOMPARE(faultOf(puzzle, puzzle.size() >= 20), "");
                    QVERIFY(recipe.grade != Grade::Counts || Oracle(puzzle).isSolvedBy(2, true));
                }
            }
        }
    }

    void aDealThatStopsAtEveryStepIsTheSame()
    {
        for (const int side : {3, 7}) {
            const auto deal = [side](Checkpoints *steps) {
                Random random(side);
                const Puzzle puzzle = generate({side, side, Grade::Trio, side > 3}, random, steps);
                return puzzle.picture() + std::to_string(random.next());
            };
            Checkpoints steps;
            std::optional<std::string> sliced;
            int turns = 0;
            for (; !sliced; ++turns)
                sliced = steps.resume([&] { return deal(&steps); }, [] { return true; });
            QCOMPARE(*sliced, deal(nullptr));
            QVERIFY(turns > side * side / 2);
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
        QCOMPARE(lines.size(), std::ssize(levelIds()) + 21);
        for (const QByteArray &line : lines) {
            const QByteArrayList cells = line.split('\t');
            const QDate date = QDate::fromString(QString::fromUtf8(cells[0]), Qt::ISODate);
            const Puzzle puzzle =
                date.isValid() ? dailyPuzzle(static_cast<Day>(QDate(1970, 1, 1).daysTo(date)))
                               : puzzleLevel(Mode{.levelIds = levelIds}.levelOf(cells[0].toInt()));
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
