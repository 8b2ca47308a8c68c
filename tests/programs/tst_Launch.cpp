#include "Program.h"

#include <QFile>
#include <QTemporaryDir>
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

    void optionsReachTheRunningApp_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("saved");
        QTest::newRow("game") << "--game proximity --mode classic"
                              << "proximity.json" << QByteArray("classic");
        QTest::newRow("daily") << "--game words --mode daily --lang fr"
                               << "words.json" << QByteArray(R"("variant":"fr")");
        QTest::newRow("code") << "try prox1 04231 9nges"
                              << "proximity.json" << QByteArray("PROX1-04231-9NGES");
    }

    void optionsReachTheRunningApp()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, file);
        QFETCH(QByteArray, saved);
        const QTemporaryDir folder;
        QProcess app;
        app.start(QStringLiteral(TERCET_APP), arguments.split(u' ')
                                                  << u"--data-dir"_s << folder.path());
        const auto content = [&] {
            QFile save(folder.filePath(file));
            return save.open(QIODevice::ReadOnly) ? save.readAll() : QByteArray();
        };
        QTRY_VERIFY_WITH_TIMEOUT(content().contains(saved), 60000);
        QCOMPARE(app.state(), QProcess::Running);
        app.kill();
        app.waitForFinished();
        QVERIFY(!app.readAllStandardError().contains("qrc:"));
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

QTEST_GUILESS_MAIN(TestLaunch)
#include "tst_Launch.moc"
