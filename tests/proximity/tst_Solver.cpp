#include "BoardText.h"
#include "Deal.h"
#include "Files.h"
#include "Lightest.h"
#include "Solver.h"
#include "Suite.h"

#include <QFile>

#include <bit>
#include <map>

using namespace tercet;
using namespace tercet::proximity;

namespace {

// -1 for no solution, and -2 for presses that do not do what they claim.
int checkedPar(Board board, const std::optional<Solution> &solution)
{
    if (!solution)
        return -1;
    for (const int piece : solution->presses)
        board.press(piece);
    return board.countShowing(solution->target) == board.shape().size() ? solution->par() : -2;
}

// For every pattern of turned pieces, the fewest presses that give it, by trying every set.
std::vector<int> fewestPressesByPattern(Shape shape)
{
    std::vector<unsigned> patterns{0};
    for (int piece = 0; piece < shape.size(); ++piece) {
        unsigned turned = 0;
        for (const int neighbour : shape.reach(piece))
            turned |= 1U << neighbour;
        for (unsigned set = 0; set < 1U << piece; ++set)
            patterns.push_back(patterns[set] ^ turned);
    }
    std::vector<int> fewest(patterns.size(), -1);
    for (unsigned set = 0; set < patterns.size(); ++set) {
        int &known = fewest[patterns[set]];
        known = known < 0 ? std::popcount(set) : std::min(known, std::popcount(set));
    }
    return fewest;
}

int weightOf(const Rows &rows)
{
    int weight = 0;
    for (const Row row : rows)
        weight += std::popcount(row);
    return weight;
}

} // namespace

class TestSolver : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForceOnSmallBoards()
    {
        for (const auto &[width, height] : {std::pair(3, 3), {4, 3}, {3, 5}, {5, 3}, {4, 4}}) {
            for (const bool corner : {false, true}) {
                const Shape shape{width, height, corner};
                const std::vector<int> fewest = fewestPressesByPattern(shape);
                const unsigned all = (1U << shape.size()) - 1;
                for (unsigned pattern = 0; pattern <= all; pattern += shape.size() > 12 ? 23 : 1) {
                    Board board(shape);
                    for (int piece = 0; piece < shape.size(); ++piece)
                        board.setSide(piece, ((pattern >> piece) & 1U) != 0);
                    QCOMPARE(checkedPar(board, solve(board, false)), fewest[pattern]);
                    QCOMPARE(checkedPar(board, solve(board, true)), fewest[pattern ^ all]);
                }
            }
        }
    }

    void matchesTheProvenMinimums()
    {
        QFile cases(QFINDTESTDATA("samples/proximity.tsv"));
        QVERIFY(cases.open(QIODevice::ReadOnly | QIODevice::Text));
        const QList<QByteArray> lines = cases.readAll().trimmed().split('\n').mid(1);
        QVERIFY(lines.size() > 20);
        for (const QByteArray &line : lines) {
            const QList<QByteArray> cells = line.split('\t');
            const auto board =
                std::get<Board>(proximity::parseBoard(cells[0], cells[1] == "corner"));
            const auto par = [&](int cell) {
                return cells[cell] == "none" ? -1 : cells[cell].toInt();
            };
            QCOMPARE(checkedPar(board, solve(board)), par(2));
            QCOMPARE(checkedPar(board, solve(board, false)), par(3));
            QCOMPARE(checkedPar(board, solve(board, true)), par(4));
        }
    }

    void boardsAreReadAsPeopleSaveThem()
    {
        const auto fileOf = [](const char *name) {
            return readBytes(
                QFINDTESTDATA(QString::fromLatin1("samples/boards/") + QString::fromLatin1(name)));
        };
        const auto rowsIn = [](const QByteArray &bytes) {
            return formatBoard(std::get<Board>(parseBoard(bytes, false)))
                .trimmed()
                .replace(u'\n', u'/')
                .toLatin1();
        };
        for (const QByteArray &cross :
             {fileOf("decimals.csv"), fileOf("rows.json"),
              QByteArray("0.0 1.0 0.0\n1.0 1.0 1.0\n0.0 1.0 0.0\n"),
              QByteArray("\"0,00\",\"1,00\",0\n1,1,1\n0,1,0"),
              QByteArray("0,00;1,00;0,00\n1,0;1;1\n0;1;0"), QByteArray("\t1\t\n1\t1\t1\n\t1\t\n"),
              QByteArray(",,,,\n,0,1,0,\n,1,1,1,\n,0,1,,"), QByteArray(R"(["010", "111", "010"])"),
              QByteArray("010\n\n111\n\n010\n\n")}) {
            QCOMPARE(rowsIn(cross), "010/111/010");
            QVERIFY(!mayBeSeveralBoards(cross));
        }
        QCOMPARE(rowsIn(fileOf("blank-cells.csv")), "1011/0111/1101/1110");
        QCOMPARE(rowsIn(fileOf("two-boards.txt")), "010/111/010/110/100/000");
        QVERIFY(mayBeSeveralBoards(fileOf("two-boards.txt")));
    }

    void theTransformFindsWhatEnumerationFinds()
    {
        Random random(1);
        const auto anyRows = [&] {
            Rows rows(4);
            std::ranges::generate(rows, [&] { return random.below(1 << 30); });
            return rows;
        };
        for (int count = 0; count <= 17; ++count) {
            std::vector<Rows> options(count);
            std::ranges::generate(options, anyRows);
            const Rows base = anyRows();
            Rows sum = base;
            int lightest = weightOf(sum);
            for (unsigned step = 1; step < 1U << count; ++step) {
                std::ranges::transform(sum, options[std::countr_zero(step)], sum.begin(),
                                       std::bit_xor());
                lightest = std::min(lightest, weightOf(sum));
            }
            QCOMPARE(weightOf(lightestSum(base, options)), lightest);
        }
    }

    void everyShapeDealsABoardThatIsSolved()
    {
        Random random(2);
        for (int width = Shape::minSide; width <= Shape::maxSide; ++width) {
            for (int height = Shape::minSide; height <= Shape::maxSide; ++height) {
                for (const bool corner : {false, true}) {
                    const Board board = dealRandom({width, height, corner}, random);
                    QVERIFY(checkedPar(board, solve(board)) > 0);
                }
            }
        }
    }

    void everyTenByTenBoardCanBeWonUnderBothRules()
    {
        for (const bool corner : {false, true})
            QCOMPARE(ChaseTable({10, 10, corner}).entries().size(), 10U);
    }

    void randomDealsAreEvenOverWinnableBoards()
    {
        // A plain 3 by 5 board has 2^12 winnable patterns, two of which are won already.
        Random random(3);
        std::map<QString, int> counts;
        for (int trial = 0; trial < 20 * 4094; ++trial)
            ++counts[proximity::formatBoard(dealRandom({3, 5, false}, random))];
        QCOMPARE(counts.size(), 4094U);
        double chiSquared = 0;
        for (const auto &[board, count] : counts)
            chiSquared += (count - 20) * (count - 20) / 20.0;
        QVERIFY(chiSquared < 4094 * 1.1);
    }

    void difficultiesAreRisingBandsOfTruePar()
    {
        Random random(4);
        for (const Shape shape : {Shape{3, 3, true},
                                  {3, 3, false},
                                  {4, 4, false},
                                  {3, 5, false},
                                  {5, 5, true},
                                  {9, 9, false},
                                  {10, 10, true},
                                  {3, 30, true},
                                  {19, 19, false}}) {
            int below = 0;
            for (const Difficulty difficulty :
                 {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
                const ParBand band = parBand(shape, difficulty);
                QVERIFY(band.low > below && band.low <= band.high);
                below = band.high;
                for (int trial = 0; trial < 5; ++trial) {
                    const int par = solve(deal(shape, difficulty, random))->par();
                    QVERIFY(par >= band.low && par <= band.high);
                }
            }
        }
    }

    void starsFollowPar()
    {
        QCOMPARE((QList{starsFor(7, 7), starsFor(8, 7), starsFor(14, 7), starsFor(15, 7)}),
                 QList({3, 2, 2, 1}));
    }
};

TERCET_TEST(TestSolver)
#include "tst_Solver.moc"
