#include "Suite.h"
#include "TestApp.h"

#include <QSignalSpy>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void makeAMove(const TestApp &app, const Game *game)
{
    if (game == app.proximity()) {
        // Twice on one piece never wins.
        pressInProximity(app);
        pressInProximity(app);
    } else if (game == app.words()) {
        app.guesses()->type(u"a"_s);
    } else if (app.lasso()->session()->version() == lasso::bannersVersion) {
        app.lasso()->banners()->units()->selectAll();
        app.lasso()->banners()->units()->sendTo({});
    } else {
        UnitModel *units = app.lasso()->outposts()->units();
        units->camera()->setViewSize({400, 600});
        units->selectAll();
        units->sendTo(app.lasso()->outposts()->sites()->placeOf(2));
    }
}

void giveUp(const TestApp &app, const Game *game)
{
    if (game == app.proximity())
        app.proximity()->session()->version() == 2 ? app.puzzle()->giveUp() : app.grid()->giveUp();
    else if (game == app.words())
        app.guesses()->giveUp();
    else if (app.lasso()->session()->version() == lasso::bannersVersion)
        app.lasso()->banners()->giveUp();
    else
        app.lasso()->outposts()->giveUp();
}

QString idOf(Game *game)
{
    return game->session()->current().id;
}

std::string_view modeOf(Game *game)
{
    return game->format().modes[game->session()->mode()].name;
}

void addGames()
{
    QTest::addColumn<QString>("id");
    for (const GameFormat *format : formatsOf(allGames()))
        QTest::newRow(qPrintable(format->id)) << format->id;
}

} // namespace

// What the table of modes promises, in every game.
class TestModes : public QObject
{
    Q_OBJECT

private slots:
    void theTableIsSound_data() { addGames(); }
    void theTableIsSound()
    {
        QFETCH(const QString, id);
        const TestApp app;
        const GameFormat &format = app->game(id)->format();
        const Modes modes = format.modes;
        for (const Mode::Source source : {Mode::Daily, Mode::Replay})
            QCOMPARE(std::ranges::count(modes, source, &Mode::source), 1);
        QVERIFY(modeFrom(modes, Mode::Code));
        QVERIFY(!format.ruleSets.isEmpty() && format.ruleSets.size() <= format.code.versions);
        for (const RuleSet &rules : format.ruleSets)
            QCOMPARE(modes[rules.freeMode].source, Mode::Dealt);
        for (const Mode &mode : modes) {
            QCOMPARE(std::ranges::count(modes, mode.name, &Mode::name), 1);
            QCOMPARE(mode.levels > 0, mode.source == Mode::Levels);
        }
    }

    void theEnumsNameTheRows()
    {
        const auto check = [](const QMetaEnum &rows, Modes modes) {
            QCOMPARE(rows.keyCount(), std::ssize(modes));
            for (int row = 0; row < rows.keyCount(); ++row)
                QCOMPARE(QByteArray(rows.valueToKey(row)).toLower(),
                         QByteArray::fromStdString(std::string(modes[row].name)).replace("-", ""));
        };
        check(QMetaEnum::fromType<proximity::mode::Row>(), proximity::format().modes);
        check(QMetaEnum::fromType<words::mode::Row>(), words::format().modes);
        check(QMetaEnum::fromType<lasso::mode::Row>(), lasso::format().modes);
    }

    void everyLaunchModeResumes_data() { addGames(); }
    void everyLaunchModeResumes()
    {
        QFETCH(const QString, id);
        TestApp app;
        for (const LaunchMode &launch : app->game(id)->format().launchModes) {
            if (app->game(id)->format().modes[launch.mode].slot.empty())
                continue;
            app->game(id)->launch(launch.name);
            QTRY_COMPARE(app->game(id)->session()->mode(), launch.mode);
            makeAMove(app, app->game(id));
            const QString played = idOf(app->game(id));
            app.restart();
            app->game(id)->launch(launch.name);
            QCOMPARE(idOf(app->game(id)), played);
        }
    }

    void againAfterADailyDealsANewGameAndKeepsTheOld_data() { addGames(); }
    void againAfterADailyDealsANewGameAndKeepsTheOld()
    {
        QFETCH(const QString, id);
        const TestApp app;
        Game *game = app->game(id);
        game->open(game->format().ruleSets.last().freeMode);
        QTRY_VERIFY(game->session()->hasGame());
        makeAMove(app, game);
        const QString unfinished = idOf(game);
        game->openDaily();
        giveUp(app, game);
        const QSignalSpy offers(game->session(), &Session::replaced);
        game->playAgain();
        QTRY_VERIFY(game->session()->isUntouched());
        QCOMPARE(offers.size(), 1);
        game->restore();
        QCOMPARE(idOf(game), unfinished);
    }

    void retryInAnUnfinishedDailyStaysTheDaily_data() { addGames(); }
    void retryInAnUnfinishedDailyStaysTheDaily()
    {
        QFETCH(const QString, id);
        const TestApp app;
        Game *game = app->game(id);
        game->openDaily();
        makeAMove(app, game);
        game->session()->retry();
        QVERIFY(game->session()->isUntouched() && game->session()->canRestore());
        QCOMPARE(game->session()->date(), u"2026-12-10"_s);
        giveUp(app, game);
        QVERIFY(game->progress().dailyLost);
        // The first attempt would be a second chance.
        QVERIFY(!game->session()->canRestore());

        game->session()->retry();
        QCOMPARE(modeOf(game), "replay");
        game->openDaily();
        QVERIFY(game->session()->isFinished());
    }

    void helpOnAnUntouchedDailyIsNotForgotten()
    {
        TestApp app;
        app.proximity()->openDaily();
        app.puzzle()->advanceHint();
        app.proximity()->openLevel(proximity::mode::Journey, 3);
        app.restart();
        app.proximity()->openDaily();
        QVERIFY(app.proximity()->session()->isHinted());
    }

    void aPuzzleSeenBeforeSetsNoBest_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"past daily", "retry", "daily as a code"})
            QTest::newRow(way) << way;
    }

    void aPuzzleSeenBeforeSetsNoBest()
    {
        QFETCH(const QString, way);
        TestApp app;
        const QDate past(2026, 12, 3);
        if (way == u"retry")
            app.words()->play();
        else if (way == u"past daily")
            app.words()->openDaily(past.toString(Qt::ISODate));
        else
            app->openCode(words::format().dailyCode(past, u"en"_s));
        app.guesses()->giveUp();
        app.restart();
        if (way == u"retry")
            app.words()->session()->retry();
        else
            app.words()->openDaily(past.toString(Qt::ISODate));
        app.restart();
        winRound(app.guesses());
        QCOMPARE(app.words()->results()->won(), 1);
        QCOMPARE(historyOf(app.words())->bests()->rowCount(), 0);
        app.restart();
        QCOMPARE(historyOf(app.words())->bests()->rowCount(), 0);

        // The other language has another word.
        app->language()->choose(u"fr"_s);
        app.words()->openDaily(past.toString(Qt::ISODate));
        winRound(app.guesses());
        QCOMPARE(historyOf(app.words())->bests()->rowCount(), 1);
    }

    void eachSlotHasItsOwnRestore()
    {
        TestApp app;
        app.proximity()->open(proximity::mode::Classic);
        app.grid()->press(7);
        app.proximity()->playAgain();
        app.proximity()->openLevel(proximity::mode::Journey, 20);
        app.grid()->press(3);
        app.proximity()->openLevel(proximity::mode::Journey, 21);
        app.restart();
        app.proximity()->restore();
        QCOMPARE(app.proximity()->session()->level(), 20);
        QCOMPARE(app.grid()->game().history(), std::vector{3});
        app.proximity()->open(proximity::mode::Classic);
        app.proximity()->restore();
        QCOMPARE(app.grid()->game().history(), std::vector{7});
    }

    void aGamePutAsideIsTakenUpRatherThanPushedOut()
    {
        const TestApp app;
        const QString code = u"PROX1-0QCCA-03EYY-H1BZC-NTT8P-0SJ1A-FA4W"_s;
        app.proximity()->open(proximity::mode::Classic);
        app.grid()->press(7);
        app->openCode(code);
        app.grid()->press(8);
        app.proximity()->open(proximity::mode::Classic);
        QCOMPARE(app.grid()->game().history(), std::vector{7});
        app->openCode(code);
        QCOMPARE(app.grid()->game().history(), std::vector{8});
    }

    void theNextLevelIsKnownWhateverElseIsPlayed()
    {
        const TestApp app;
        app.proximity()->openLevel(proximity::mode::Journey, 9);
        QVERIFY(app.proximity()->progress().playsLevel);
        for (const int mode : {proximity::mode::Lesson, proximity::mode::Classic}) {
            app.proximity()->open(mode);
            app.grid()->press(0);
            QVERIFY(!app.proximity()->progress().playsLevel);
            QCOMPARE(app.proximity()->progress().nextLevel(), 9);
        }
    }

    // In each slot, the game under way that was last on screen outlives any opening, dealing and
    // restoring.
    void noGameUnderWayIsLostByOpeningOthers_data() { addGames(); }
    void noGameUnderWayIsLostByOpeningOthers()
    {
        QFETCH(const QString, id);
        TestApp app;
        Random random(1);
        const QList<LaunchMode> launches = app->game(id)->format().launchModes;
        std::map<std::string_view, QString> lastShown;
        const auto noteShown = [&](Game *game) {
            if (game->session()->current().isInProgress())
                lastShown[game->format().modes[game->session()->mode()].slot] = idOf(game);
        };
        for (int step = 0; step < 150; ++step) {
            Game *game = app->game(id);
            const LaunchMode &launch = launches[random.below(static_cast<int>(launches.size()))];
            game->launch(game->format().modes[launch.mode].slot.empty() ? QString() : launch.name);
            noteShown(game);
            if (random.coin())
                game->playAgain();
            else if (random.coin())
                game->restore();
            else if (random.coin())
                game->session()->retry();
            if (random.below(3) == 0)
                makeAMove(app, game);
            noteShown(game);
            if (random.below(20) == 0)
                app.restart();
            for (const auto &[slot, shown] : lastShown) {
                const auto isThat = [&wanted = shown](const SavedGame &saved) {
                    return saved.id == wanted;
                };
                QVERIFY(app->game(id)->session()->saves().find(isThat));
            }
        }
    }
};

TERCET_TEST(TestModes)
#include "tst_Modes.moc"
