#include "TestApp.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void playBothAndStop(TestApp &app)
{
    winRound(app->words());
    app->words()->play({{"bless", "bless"}});
    guessWord(app->words(), "crane");
    app->proximity()->press(42);
    app.settle();
    app.stop();
}

int played(const TestApp &app, Game game)
{
    app->sessionOf(game).records()->load();
    app.settle();
    return app->sessionOf(game).records()->played();
}

} // namespace

class TestSafeFiles : public QObject
{
    Q_OBJECT

private slots:
    void aDamagedFileIsSetAsideAndItsTwinUsed_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("cut short") << QByteArray("\"version\":1}") << QByteArray("\"ver");
        QTest::newRow("noise") << QByteArray("{") << QByteArray("\xFF\x01");
        QTest::newRow("a press off the board") << QByteArray("[42]") << QByteArray("[420]");
        QTest::newRow("half a press") << QByteArray("[42]") << QByteArray("[4.5]");
        QTest::newRow("more undone than done")
            << QByteArray("[42]") << QByteArray("[42],\"undone\":2");
        QTest::newRow("a wrong code") << QByteArray("PROX1-0") << QByteArray("PROX1-1");
        QTest::newRow("another kind")
            << QByteArray("tercet-proximity") << QByteArray("tercet-words");
    }

    void aDamagedFileIsSetAsideAndItsTwinUsed()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        TestApp app;
        playBothAndStop(app);
        const QByteArray damaged = app.read("proximity.json").replace(before, after);
        const QByteArray others = app.read("words.json");
        app.write("proximity.json", damaged);

        app.restart();
        app.settle();
        QCOMPARE(app->notices()->kind(), Notices::Recovered);
        QCOMPARE(app->notices()->document(), u"proximity"_s);
        QCOMPARE(app->proximity()->game().history(), std::vector{42});
        QCOMPARE(app.read("proximity.json.damaged-1"), damaged);
        QCOMPARE(app.read("words.json"), others);
        app.restart();
        QCOMPARE(app->notices()->kind(), Notices::Nothing);
    }

    void withNoGoodCopyOnlyThatGameStartsAfresh()
    {
        TestApp app;
        playBothAndStop(app);
        app.write("words.json", {});
        app.write("words.json.bak", "noise");
        app.write("words.json.damaged-1", "older");
        app.restart();
        QCOMPARE(app->notices()->kind(), Notices::Lost);
        QCOMPARE(app->words()->played(), 0);
        QCOMPARE(played(app, Game::Words), 1);
        QCOMPARE(app->proximity()->moves(), 1);
        QCOMPARE(app.read("words.json.damaged-1"), "older");
        QCOMPARE(app.read("words.json.bak.damaged-1"), "noise");
    }

    void damagedResultsAreRecoveredToo()
    {
        TestApp app;
        playBothAndStop(app);
        app.write("words-results.json", "[]");
        app.restart();
        QCOMPARE(played(app, Game::Words), 1);
        QCOMPARE(app->notices()->kind(), Notices::Recovered);
    }

    void newerFilesAreLeftAsTheyAre()
    {
        TestApp app;
        playBothAndStop(app);
        const QByteArray game = app.read("words.json").replace("\"version\":1", "\"version\":2");
        const QByteArray results = R"({"format":"tercet-proximity-results","version":7})";
        app.write("words.json", game);
        app.write("proximity-results.json", results);
        app.restart();
        QCOMPARE(app->notices()->kind(), Notices::NewerVersion);
        winRound(app->words());
        app->proximity()->giveUp();
        app.settle();
        app.restart();
        QCOMPARE(app.read("words.json"), game);
        QCOMPARE(app.read("proximity-results.json"), results);
        QCOMPARE(played(app, Game::Proximity), 1);
    }

    void aFullDiskWarnsOnceAndSavingResumes()
    {
#ifdef Q_OS_UNIX
        TestApp app;
        playBothAndStop(app);
        const QByteArray before = app.read("words.json");
        app.restart();
        const QSignalSpy notices(app->notices(), &Notices::changed);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit full{20, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        winRound(app->words());
        app.settle();
        app->proximity()->press(43);
        app.settle();
        const QByteArray meanwhile = app.read("words.json");
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(meanwhile, before);
        QCOMPARE(app->notices()->kind(), Notices::CannotSave);
        QCOMPARE(notices.size(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(app->notices()->kind(), Notices::Nothing, 30000);
        app.restart();
        QCOMPARE(app->proximity()->moves(), 2);
        QCOMPARE(played(app, Game::Words), 2);
#else
        QSKIP("Needs setrlimit.");
#endif
    }

    void aFolderThatCannotBeMadeIsUsedOnceItCan()
    {
        TestApp app;
        app.write("obstacle", "a file");
        app.environment().dataDir = app.path("obstacle/data");
        app.restart();
        app->proximity()->press(1);
        app.settle();
        QCOMPARE(app->notices()->kind(), Notices::CannotSave);
        QVERIFY(QFile::remove(app.path("obstacle")));
        app.restart();
        QCOMPARE(app->proximity()->moves(), 1);
    }

    void aSecondCopyNeverWrites()
    {
        TestApp first;
        first->proximity()->press(1);
        first.settle();
        {
            App second(first.environment());
            QCOMPARE(second.notices()->kind(), Notices::SecondCopy);
            first->proximity()->press(2);
            first.stop();
            second.proximity()->press(3);
            second.settings()->setReduceMotion(true);
        }
        first.restart();
        QCOMPARE(first->proximity()->game().history(), (std::vector{1, 2}));
        QVERIFY(!first->settings()->reduceMotion());
    }
};

QTEST_GUILESS_MAIN(TestSafeFiles)
#include "tst_SafeFiles.moc"
