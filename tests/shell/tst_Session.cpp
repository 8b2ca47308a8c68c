#include "Suite.h"
#include "TestApp.h"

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
        app.openClassics();
        app.grid()->session()->setInView(true);
        for (const int piece : {3, 14, 15})
            app.grid()->press(piece);
        app.grid()->undo();
        app.pass(75s);
        const proximity::Board board = app.grid()->game().board();
        app.playWord({{"ecole", "école"}, "fr"});
        guessWord(app.guesses(), "poule");
        app.guesses()->type(u"ec"_s);

        app.restart();
        QCOMPARE(app.proximity()->progress().movesToContinue, 2);
        QCOMPARE(app.grid()->game().board(), board);
        QCOMPARE(app.grid()->game().history(), (std::vector{3, 14, 15}));
        QCOMPARE(app.grid()->session()->seconds(), 75);
        QCOMPARE(app.guesses()->played(), 1);
        guessWord(app.guesses(), "ole");
        QCOMPARE(app.guesses()->answer(), u"ÉCOLE"_s);
    }

    void aMoveReachesTheDiskUnasked()
    {
        const TestApp app;
        app.openClassics();
        app.grid()->press(77);
        QTRY_VERIFY(app.savesOnDisk().contains(uR"("presses":[77])"));
    }

    void theClockRunsOnlyInViewFromTheFirstMoveToTheLast()
    {
        TestApp app;
        app.openClassics();
        Session *session = app.guesses()->session();
        session->setInView(true);
        app.pass(100s);
        app.guesses()->type(u"a"_s);
        app.pass(5s);
        session->setInView(false);
        app.pass(100s);
        session->setInView(true);
        app.pass(2s);
        app.guesses()->giveUp();
        app.pass(100s);
        QCOMPARE(session->seconds(), 7);
    }

    void theFreeGameAndTheDailyKeepApart()
    {
        TestApp app;
        app.openClassics();
        app.grid()->press(1);
        app.proximity()->open(proximity::mode::Daily);
        pressInProximity(app);
        app.restart();
        app.proximity()->launch({});
        QCOMPARE(app.puzzle()->game().moves(), 1);
        app.proximity()->play();
        QCOMPARE(app.grid()->game().history(), std::vector{1});
        app.proximity()->playAgain();
        app.proximity()->open(proximity::mode::Daily);
        QVERIFY(app.proximity()->session()->current().isInProgress()
                && !app.proximity()->session()->date().isEmpty());
    }

    void aMoveWritesOneRowHoweverManyDailiesWereLeft()
    {
        TestApp app;
        for (QDate day(2026, 10, 1); day < QDate(2026, 11, 10); day = day.addDays(1)) {
            app.proximity()->openDaily(day.toString(Qt::ISODate));
            pressInProximity(app);
        }
        app.proximity()->open(proximity::mode::Classic);
        app.restart();
        const auto rowsChanged = [&] {
            return app->store().read([](Database &database) {
                return database.value(u"SELECT total_changes()"_s).toInt();
            });
        };
        const int before = rowsChanged();
        app.grid()->press(1);
        QCOMPARE(rowsChanged() - before, 1);
        app.proximity()->openDaily(u"2026-10-03"_s);
        QCOMPARE(app.puzzle()->game().moves(), 1);
    }

    void suspensionWaitsForTheDisk()
    {
        const TestApp app;
        app.openClassics();
        app.grid()->press(77);
        app->setApplicationState(Qt::ApplicationSuspended);
        QVERIFY(app.savesOnDisk().contains(uR"("presses":[77])"));
    }

    void restoreSurvivesTwoSlipsAndARestart()
    {
        TestApp app;
        app.openClassics();
        app.grid()->press(8);
        const proximity::Board board = app.grid()->game().board();
        app.proximity()->playAgain();
        app.proximity()->playAgain();
        app.restart();
        app.grid()->press(9);
        app.proximity()->restore();
        QCOMPARE(app.grid()->game().board(), board);
        app.proximity()->restore();
        QCOMPARE(app.grid()->game().history(), std::vector{9});
    }

    void givingUpIsALossAndReplacingIsNothing()
    {
        TestApp app;
        app.openClassics();
        app.grid()->press(8);
        app.proximity()->playAgain();
        app.grid()->giveUp();
        app.grid()->giveUp();
        app.grid()->press(8);
        QCOMPARE(app.grid()->moves(), 0);
        app.restart();
        QCOMPARE(app.proximity()->results()->played(), 1);
        QCOMPARE(app.proximity()->results()->won(), 0);
    }

    void aBadCodeLeavesTheGameAloneAndAGoodOneCanBeUndone()
    {
        const TestApp app;
        app.openClassics();
        app.guesses()->type(u"ab"_s);
        QCOMPARE(app->openCode(u"WORD1-096CS-TAXWD-CHW96"_s), App::Mistyped);
        QCOMPARE(app.guesses()->draft(), u"AB"_s);
        QCOMPARE(app->openCode(u"Try word1-096cs-taxwd-chw95!"_s), App::Opened);
        guessWord(app.guesses(), "bleed");
        QCOMPARE(app->openCode(u"WORD1-096CS-TAXWD-CHW95"_s), App::Opened);
        QCOMPARE(app.words()->recap().picture, u"🟩🟩🟩🟨🟥"_s);
        app.words()->restore();
        QCOMPARE(app.guesses()->draft(), u"AB"_s);
    }
};

TERCET_TEST(TestSession)
#include "tst_Session.moc"
