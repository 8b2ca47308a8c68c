#include "Program.h"
#include "Suite.h"

#include <QFile>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

class TestLaunch : public QObject
{
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay()
    {
        const Outcome help = runProgram(TERCET_APP, {u"--help"_s});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains(u"--data-dir"));
        const Outcome version = runProgram(TERCET_APP, {u"--version"_s});
        QCOMPARE(version.status, 0);
        QVERIFY(version.output.startsWith(u"Tercet "));
    }

#ifdef Q_OS_LINUX
    void aLimitOnFileSizeDoesNotKillTheApp()
    {
        const QTemporaryDir folder;
        QProcess first;
        const QStringList command{QStringLiteral(TERCET_APP), u"--data-dir"_s, folder.path()};
        first.start(u"sh"_s,
                    QStringList{u"-c"_s, u"ulimit -f 1; exec \"$@\""_s, u"sh"_s} + command);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath(u"lock"_s)), 60000);
        // It answers a second copy only once its first writes have failed.
        QCOMPARE(QProcess::execute(command.first(), command.mid(1)), 0);
        QVERIFY(!first.waitForFinished(0));
        first.kill();
        first.waitForFinished();
    }

    void aFullOutputIsAnError_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("list") << QStringList{QStringLiteral(TERCET_CLI), u"words"_s, u"list"_s};
        QTest::newRow("one line") << QStringList{QStringLiteral(TERCET_CLI), u"--version"_s};
        QTest::newRow("app") << QStringList{QStringLiteral(TERCET_APP), u"--help"_s};
    }

    void aFullOutputIsAnError()
    {
        QFETCH(const QStringList, command);
        const Outcome outcome =
            runProgram("sh", QStringList{u"-c"_s, u"\"$@\" >/dev/full"_s, u"sh"_s} + command);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(u"No space left"), qPrintable(outcome.errors));
    }
#endif

    void whatIsQuotedBackIsEscaped()
    {
        const QString hostile = u"a\x1B[2J\nb"_s + QChar(0x9B);
        const QList<Outcome> outcomes{runProgram(TERCET_APP, {u"--game"_s, hostile}),
                                      runProgram(TERCET_APP, {u"--"_s + hostile}),
                                      runProgram(TERCET_CLI, {hostile}),
                                      runProgram(TERCET_CLI, {u"daily"_s, hostile}),
                                      runProgram(TERCET_CLI, {u"proximity"_s, u"code"_s, hostile})};
        for (const Outcome &outcome : outcomes) {
            QCOMPARE(outcome.errors.count(u'\n'), 1);
            QVERIFY2(outcome.errors.contains(uR"(a\u001B[2J\nb\u009B)"),
                     qPrintable(outcome.errors));
        }
    }

    void aProblemTakesOneLine_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
#ifdef Q_OS_LINUX
        QTest::newRow("no display") << "--game words" << 1 << "No display";
#endif
        QTest::newRow("game") << "--game chess" << 2 << "chess";
        QTest::newRow("mode") << "--game words --mode sandbox" << 2 << "sandbox";
        QTest::newRow("language") << "--lang de" << 2 << "en, fr";
        QTest::newRow("code") << "WORD1-096CS-TAXWD-CHW96" << 2 << "mistyped";
        QTest::newRow("option") << "--frobnicate" << 2 << "frobnicate";
    }

    void aProblemTakesOneLine()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = runProgram(TERCET_APP, arguments.split(u' '));
        QTEST(outcome.status, "status");
        QCOMPARE(outcome.errors.count(u'\n'), 1);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    }
};

TERCET_TEST(TestLaunch)
#include "tst_Launch.moc"
