#include "CliTest.h"
#include "Suite.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

class TestCli : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExample()
    {
        const Outcome overview = cli(u"--help"_s);
        QCOMPARE(overview.status, 0);
        const QRegularExpression listed(u"^  ([a-z]+(?: [a-z]+)?)"_s,
                                        QRegularExpression::MultilineOption);
        int commands = 0;
        for (const QRegularExpressionMatch &match : listed.globalMatch(overview.output)) {
            const Outcome help = cli(match.captured(1) + u" --help"_s);
            QCOMPARE(help.status, 0);
            QVERIFY(help.output.contains(u"Example: tercet-cli "_s + match.captured(1)));
            ++commands;
        }
        QVERIFY(commands >= 3);
    }

    void codesAreThoseOfTheApp()
    {
        QCOMPARE(cli(u"words code BLESS"_s).output, u"WORD1-096CS-TAXWD-CHW95\n"_s);
        QCOMPARE(cli(u"words code coeur --lang fr"_s).output, u"WORD1-08VZG-YH89V-CX26\n"_s);
        QCOMPARE(cli(u"proximity code -"_s, "010/111/010").output, u"PROX1-04231-9NGES\n"_s);
        QCOMPARE(cli(u"daily words --date 2026-12-01 --lang en"_s).output,
                 cli(u"words code lace"_s).output);
    }

    void boardsReadTheSameInEveryForm()
    {
        for (const QByteArray &board :
             {QByteArray(".#.\n###\n.#.\n"),
              QByteArray("sep=;\n0.0;1.0;0.0\n1.0;1.0;1.0\n0.0;1.0;0.0"),
              QByteArray("\xEF\xBB\xBF"
                         "0,1,0\r\n1,1,1\r\n\r\n0,1,0"),
              QByteArray("0;1;0\r1\t1\t1\r 0 1 0 \r;;"), QByteArray(R"("0","1","0" / 111/010/)"),
              QByteArray("\xFF\xFE"
                         "0\0001\0000\0/\0001\0001\0001\0/\0000\0001\0000\0",
                         24)})
            QCOMPARE(cli(u"proximity code -"_s, board).output, u"PROX1-04231-9NGES\n"_s);
    }

    void aNewBoardRepeatsWithItsSeedAndIsSolved()
    {
        const QString board = cli(u"proximity new --size 9x5 --plain --seed 3"_s).output;
        QCOMPARE(board, cli(u"proximity new --size 9x5 --plain --seed 3"_s).output);
        QVERIFY(QRegularExpression(u"^([01]{9}\\n){5}$"_s).match(board).hasMatch());
        QCOMPARE(cli(u"proximity solve - --plain"_s, board.toUtf8()).status, 0);
    }

    void solveDrawsOrListsThePresses()
    {
        const QByteArray board = "0000/0001/0011";
        QVERIFY(cli(u"proximity solve -"_s, board).output.endsWith(u"\n 0  0  1 [1]\n"));
        QCOMPARE(cli(u"proximity solve - --json"_s, board).output,
                 uR"({"par":1,"presses":[[2,3]],"solvable":true,"target":0})"_s + u'\n');
        QCOMPARE(jsonOf(cli(u"proximity solve - --json --target 1"_s, "001/000/100"))[u"par"], 2);
        const Outcome hopeless = cli(u"proximity solve - --json"_s, "0110/0001/1100/0011");
        QCOMPARE(hopeless.status, 1);
        QCOMPARE(jsonOf(hopeless)[u"solvable"], false);
    }

    void aSimulationRepeatsWithItsSeed()
    {
        const QString command = u"lasso simulate --blue idle --orange hard --json --seed "_s;
        const QJsonObject outcome = jsonOf(cli(command + u"1"_s));
        QCOMPARE(outcome[u"winner"], u"orange"_s);
        QCOMPARE(outcome, jsonOf(cli(command + u"1"_s)));
        QVERIFY(outcome[u"hash"] != jsonOf(cli(command + u"2"_s))[u"hash"]);
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, const QByteArray &input, const char *cause) {
            QTest::newRow(cause) << arguments << input << cause;
        };
        row("", {}, "command is missing");
        row("words dance", {}, "dance");
        row("words code", {}, "SECRET");
        row("words code abc", {}, "4 to 8");
        row("words code bless --lang de", {}, "en, fr");
        row("daily chess", {}, "chess");
        row("daily words --date 2027-02-29", {}, "2027-02-29");
        row("proximity new --size 31x5", {}, "31x5");
        row("proximity new --seed -1", {}, "--seed");
        row("proximity solve - --target 2", {}, "any, 0, 1");
        row("proximity code no-such-file", {}, "does not exist");
        row("proximity code .", {}, "folder");
        row("proximity code -", {}, "empty");
        row("proximity code -", "010\n\n1x1\n010", "Line 3, column 2: stray character \"x\"");
        row("proximity code -", "010\n11\n010", "Line 2, column 3: this row is 2 wide");
        row("proximity code -", "010/1111/010", "Line 1, column 8: this row is 4 wide");
        row("proximity code -", "010\n1\xC2\x9B\n010", R"(stray character "\u009B")");
        row("proximity code -", "01\n10", "3 to 30");
        row("proximity code -", "PK\x03\x04", "binary");
        row("proximity code -", QByteArray(70000, '0'), "64 KiB");
    }

    void anEmptyFileNameIsNamed()
    {
        const Outcome outcome = runProgram(TERCET_CLI, {u"proximity"_s, u"code"_s, QString()});
        QVERIFY2(isRefusal(outcome, u"file name is empty"_s), qPrintable(outcome.errors));
    }

    void badInputNamesItsCause()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        const Outcome outcome = cli(arguments, input);
        QVERIFY2(isRefusal(outcome, cause), qPrintable(outcome.errors));
    }
};

TERCET_TEST(TestCli)
#include "tst_Cli.moc"
