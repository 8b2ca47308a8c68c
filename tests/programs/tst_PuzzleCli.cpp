#include "CliTest.h"
#include "Suite.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

class TestPuzzleCli : public QObject
{
    Q_OBJECT

private slots:
    void itsPressesAndItsStepsWin_data()
    {
        QTest::addColumn<QString>("grade");
        QTest::newRow("--level 3") << u"sight"_s;
        QTest::newRow("--level 68") << u"pair"_s;
        QTest::newRow("--level 58") << u"counts"_s;
        QTest::newRow("--size 6x5 --grade counts --holes --reaches --seed 4") << u"counts"_s;
        QTest::newRow("--date 2026-12-28") << u"one"_s;
        QTest::newRow("--size 12x3 --grade trio --seed 4") << u"trio"_s;
    }

    void itsPressesAndItsStepsWin()
    {
        const QString command =
            u"proximity puzzle --explain "_s + QString::fromUtf8(QTest::currentDataTag());
        const QJsonObject puzzle = jsonOf(cli(command + u" --json"_s));
        QTEST(puzzle[u"grade"].toString(), "grade");
        QCOMPARE(puzzle[u"rowCounts"].isNull(), puzzle[u"grade"] != u"counts"_s);
        const QJsonArray presses = puzzle[u"presses"].toArray();
        const QJsonArray pieces = puzzle[u"pieces"].toArray();
        const auto placeOf = [](const QJsonValue &item) {
            return QJsonArray{item[u"row"], item[u"column"]};
        };
        for (const QJsonValue piece : pieces) {
            const auto turns =
                std::count_if(pieces.begin(), pieces.end(), [&](const QJsonValue &other) {
                    return presses.contains(placeOf(other))
                           && other[u"turns"].toArray().contains(placeOf(piece));
                });
            QCOMPARE((piece[u"side"].toInt() + turns) % 2, puzzle[u"target"].toInt(-1));
        }
        const QString text = cli(command).output;
        QVERIFY(text.contains(puzzle[u"code"].toString()));
        QCOMPARE(text.count(u". Press ("_s), presses.size());
        const QJsonArray steps = puzzle[u"steps"].toArray();
        for (const QJsonValue step : steps)
            QCOMPARE(step[u"press"].toBool(), presses.contains(placeOf(step)));
    }

    void theDailyIsTheAppsUnlessRulesAreNamed()
    {
        const QString code =
            jsonOf(cli(u"proximity puzzle --date 2027-01-03 --json"_s))[u"code"].toString();
        QCOMPARE(cli(u"daily proximity --date 2027-01-03"_s).output, code + u'\n');
        QVERIFY(
            cli(u"daily proximity --date 2027-01-03 --rules board"_s).output.startsWith(u"PROX1-"));
        QVERIFY(isRefusal(cli(u"daily words --rules puzzle"_s), u"--rules"_s));
    }

    void badUsageNamesItsCause()
    {
        for (const auto &[arguments, cause] : {std::pair("", "exactly one"),
                                               {"--level 2 --date 2027-01-01", "exactly one"},
                                               {"--level 101", "1 to 100"},
                                               {"--size 13x5 --grade one", "3 to 12"},
                                               {"--size 5x5", "--grade"},
                                               {"--size 5x5 --grade sight", "counts"},
                                               {"--size 4x9 --grade counts", "at least 5"},
                                               {"--level 4 --holes", "--size"},
                                               {"--level 4 --seed 1", "--size"},
                                               {"--date 2027-02-30", "real date"}})
            QVERIFY2(isRefusal(cli(u"proximity puzzle "_s + QString::fromUtf8(arguments)),
                               QString::fromUtf8(cause)),
                     arguments);
    }
};

TERCET_TEST(TestPuzzleCli)
#include "tst_PuzzleCli.moc"
