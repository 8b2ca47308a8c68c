#include "Program.h"

#include <QTest>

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

QTEST_GUILESS_MAIN(TestLaunch)
#include "tst_Launch.moc"
