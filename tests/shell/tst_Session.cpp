#include "Playing.h"
#include "SaveTable.h"
#include "Suite.h"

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

        app.restartOnLastGames();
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
        app.proximity()->open(proximity::mode::Classic);
        QCOMPARE(app.grid()->game().history(), std::vector{1});
        app.proximity()->playAgain();
        app.proximity()->open(proximity::mode::Daily);
        QVERIFY(app.proximity()->session()->current().isUnderWay()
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
        app.grid()->press(0);
        app.restartOnLastGames();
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

    void theUnfinishedAreListedNewestFirstAndADiscardCanBeUndone()
    {
        TestApp app;
        QStringList ids;
        for (int minute = 0; minute < 3; ++minute) {
            app.setNow(QDateTime(QDate(2026, 12, 10), QTime(12, minute)));
            app.proximity()->openLevel(proximity::mode::Journey, 20 + minute);
            app.grid()->press(minute);
            ids.prepend(idOf(app.proximity()));
        }
        const auto list = unfinishedOf(app.proximity());
        const auto levels = [&] {
            QList<int> listed;
            for (int row = 0; row < list->rowCount(); ++row)
                listed.append(cellOf(*list, row, "save").toMap()[u"level"_s].toInt());
            return listed;
        };
        QCOMPARE(levels(), (QList{22, 21, 20}));
        const QVariantMap first = cellOf(*list, 0, "save").toMap();
        QCOMPARE(first[u"cells"_s].value<QList<int>>().count(2), app.grid()->ringedCount());

        // The clock of the game on screen does not bring it back.
        app.grid()->session()->setInView(true);
        list->discard(0);
        list->discard(1);
        app.pass(30s);
        app.grid()->session()->setInView(false);
        QCOMPARE(app.proximity()->unfinishedCount(), 1);
        QCOMPARE(app.proximity()->progress().levelToPlay, 21);
        list->undo();
        list->undo();
        QCOMPARE(levels(), (QList{22, 21, 20}));
        QCOMPARE(app.proximity()->progress().levelToPlay, 22);
        list->open(2);
        QCOMPARE(idOf(app.proximity()), ids[2]);
        QCOMPARE(app.proximity()->results()->played(), 0);
    }

    void aDraftThatIsErasedLeavesNoSave()
    {
        const TestApp app;
        app.openClassics();
        app.guesses()->type(u"a"_s);
        QCOMPARE(app.words()->unfinishedCount(), 1);
        app.guesses()->erase();
        QCOMPARE(app.words()->saves().rows({}).size(), 0);
        QVERIFY(!app.words()->progress().canContinue);
    }

    void onlyTheLatestFinishedGamesKeepTheirSavesButEveryDailyDoes()
    {
        TestApp app;
        constexpr int games = tables::finishedSavesKept + 3;
        for (int day = 0; day < games; ++day) {
            app.setNow(QDateTime(QDate(2027, 1, 1).addDays(day), QTime(12, 0)));
            app.words()->openDaily();
            winRound(app.guesses());
            app.words()->playAgain();
            winRound(app.guesses());
        }
        QCOMPARE(app.words()->results()->played(), 2 * games);
        QCOMPARE(app.words()->saves().rows({.mode = u"daily"_s}).size(), games);
        const QList<SaveRow> classics = app.words()->saves().rows({.mode = u"classic"_s});
        QCOMPARE(classics.size(), tables::finishedSavesKept);
        QCOMPARE(classics.first().id, idOf(app.words()));
    }

    void eachRuleSetsModelWritesOnlyItsOwnSave()
    {
        const TestApp app;
        app.lasso()->open(lasso::mode::Quick);
        makeAMove(app, app.lasso());
        const QString outposts = idOf(app.lasso());
        app.lasso()->open(lasso::mode::Banners);
        app.lasso()->outposts()->giveUp();
        QVERIFY(app.lasso()->session()->isUntouched());
        QCOMPARE(app.lasso()->saves().rows({.from = SaveRow::Lost}).value(0).id, outposts);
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

    void aBadCodeLeavesTheGameAloneAndAGoodOneKeepsIt()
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
        app.words()->open(words::mode::Classic);
        QCOMPARE(app.guesses()->draft(), u"AB"_s);
    }
};

TERCET_TEST(TestSession)
#include "tst_Session.moc"
