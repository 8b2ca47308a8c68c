#include "TestApp.h"

#include <QTest>

using namespace tercet;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class TestSession : public QObject
{
    Q_OBJECT

private slots:
    void gamesResumeWithTheirHistoryAndTime()
    {
        TestApp app;
        app->proximity()->session()->setInView(true);
        for (const int piece : {3, 14, 15})
            app->proximity()->press(piece);
        app->proximity()->undo();
        app.pass(75s);
        const proximity::Board board = app->proximity()->game().board();
        app->words()->play({{"ecole", "école"}, "fr"});
        guessWord(app->words(), "poule");
        app->words()->type(u"ec"_s);

        app.restart();
        QCOMPARE(app->sessionOf(Game::Proximity).movesToContinue(), 2);
        QCOMPARE(app->proximity()->game().board(), board);
        QCOMPARE(app->proximity()->game().history(), (std::vector{3, 14, 15}));
        QCOMPARE(app->proximity()->session()->seconds(), 75);
        QCOMPARE(app->words()->played(), 1);
        guessWord(app->words(), "ole");
        QCOMPARE(app->words()->answer(), u"ÉCOLE"_s);
    }

    void aMoveReachesTheDiskUnasked()
    {
        const TestApp app;
        app->proximity()->press(77);
        QTRY_VERIFY(app.read("proximity.json").contains(R"("presses":[77])"));
    }

    void theClockRunsOnlyInViewFromTheFirstMoveToTheLast()
    {
        TestApp app;
        Session *session = app->words()->session();
        session->setInView(true);
        app.pass(100s);
        app->words()->type(u"a"_s);
        app.pass(5s);
        session->setInView(false);
        app.pass(100s);
        session->setInView(true);
        app.pass(2s);
        app->words()->giveUp();
        app.pass(100s);
        QCOMPARE(session->seconds(), 7);
    }

    void theFreeGameAndTheDailyKeepApart()
    {
        TestApp app;
        app->proximity()->press(1);
        app->proximity()->open(u"daily"_s);
        app->proximity()->press(2);
        app.restart();
        app->proximity()->open(u"latest"_s);
        QCOMPARE(app->proximity()->game().history(), std::vector{2});
        app->proximity()->open({});
        QCOMPARE(app->proximity()->game().history(), std::vector{1});
        app->proximity()->newGame();
        app->proximity()->open(u"daily"_s);
        QCOMPARE(app->proximity()->game().history(), std::vector{2});
    }

    void whatFollowsADailyLeavesTheFreeGameAlone()
    {
        const TestApp app;
        app->proximity()->press(1);
        app->proximity()->open(u"daily"_s);
        app->proximity()->guide()->setAid(Guide::Hint);
        app->proximity()->giveUp();
        app->proximity()->restart();
        QVERIFY(app->proximity()->session()->isHinted());
        app->proximity()->giveUp();
        app->proximity()->newGame();
        QCOMPARE(app->proximity()->game().history(), std::vector{1});
    }

    void suspensionWaitsForTheDisk()
    {
        const TestApp app;
        app->proximity()->press(77);
        app->setApplicationState(Qt::ApplicationSuspended);
        QVERIFY(app.read("proximity.json").contains(R"("presses":[77])"));
    }

    void restoreSurvivesTwoSlipsAndARestart()
    {
        TestApp app;
        app->proximity()->press(8);
        const proximity::Board board = app->proximity()->game().board();
        app->proximity()->newGame();
        app->proximity()->newGame();
        app.restart();
        app->proximity()->press(9);
        app->proximity()->session()->restore();
        QCOMPARE(app->proximity()->game().board(), board);
        app->proximity()->session()->restore();
        QCOMPARE(app->proximity()->game().history(), std::vector{9});
    }

    void givingUpIsALossAndReplacingIsNothing()
    {
        TestApp app;
        app->proximity()->press(8);
        app->proximity()->newGame();
        app->proximity()->giveUp();
        app->proximity()->giveUp();
        app->proximity()->press(8);
        QCOMPARE(app->proximity()->moves(), 0);
        app.restart();
        Records *records = app->proximity()->session()->records();
        records->load();
        app.settle();
        QCOMPARE(records->played(), 1);
        QCOMPARE(records->won(), 0);
    }

    void aBadCodeLeavesTheGameAloneAndAGoodOneCanBeUndone()
    {
        const TestApp app;
        app->words()->type(u"ab"_s);
        QCOMPARE(app->openCode(u"WORD1-096CS-TAXWD-CHW96"_s), App::Mistyped);
        QCOMPARE(app->words()->draft(), u"AB"_s);
        QCOMPARE(app->openCode(u"Try word1-096cs-taxwd-chw95!"_s), App::Opened);
        guessWord(app->words(), "bleed");
        QCOMPARE(app->openCode(u"WORD1-096CS-TAXWD-CHW95"_s), App::Opened);
        QCOMPARE(app->words()->markGrid(), u"🟩🟩🟩🟨🟥"_s);
        app->words()->session()->restore();
        QCOMPARE(app->words()->draft(), u"AB"_s);
    }
};

QTEST_GUILESS_MAIN(TestSession)
#include "tst_Session.moc"
