#include "Suite.h"
#include "TestApp.h"

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void storeResults(const TestApp &app, Game *game, std::vector<Result> results)
{
    for (int number = 0; Result & result : results) {
        result.id = std::to_string(++number);
        result.finishedAt = number;
    }
    app->store().read(
        [&](Database &database) { return tables::addResults(database, game->format(), results); });
    game->reload();
}

} // namespace

class TestHistory : public QObject
{
    Q_OBJECT

private slots:
    void lookingBackDisturbsNoGameAndNoTrend()
    {
        const TestApp app;
        app.proximity()->play();
        winProximity(app);
        app.proximity()->playAgain();
        pressInProximity(app);
        app.settle();
        const Progress before = app.proximity()->progress();
        historyOf(app.proximity())->open(0);
        QCOMPARE(app.proximity()->session()->code(), app.proximity()->levelCode(1));
        QVERIFY(app.proximity()->session()->isFinished());
        QCOMPARE(app.proximity()->progress(), before);

        // Without its save, it is played again.
        app.query(u"DELETE FROM saves WHERE stage >= 3"_s);
        historyOf(app.proximity())->open(0);
        QCOMPARE(app.proximity()->session()->mode(), proximity::mode::Replay);
        winProximity(app);
        QCOMPARE(app.proximity()->progress(), before);
        QCOMPARE(app.proximity()->results()->winsByMoves().first(), 1);
    }

    void filtersAgreeWithCounting()
    {
        const TestApp app;
        Random random(14);
        std::vector<Result> results(300);
        for (Result &result : results) {
            result = {.mode = random.coin() ? "classic" : "custom",
                      .category = {.letters = 5},
                      .outcome = random.coin() ? Outcome::Won : Outcome::Lost,
                      .moves = random.between(1, 10),
                      .language = std::array{"", "en", "fr"}.at(random.below(3))};
        }
        storeResults(app, app.words(), results);
        const auto history = historyOf(app.words());
        QCOMPARE(history->modes(), (QList<int>{words::mode::Classic, words::mode::Custom}));
        QCOMPARE(history->languages(), (QStringList{u"en"_s, u"fr"_s}));
        for (const auto &[mode, name] : {std::pair{-1, ""}, {words::mode::Custom, "custom"}}) {
            for (const std::string language : {"", "en", "fr"}) {
                history->setMode(mode);
                history->setLanguage(QString::fromStdString(language));
                std::vector<Result> kept = results;
                std::erase_if(kept, [&, wanted = std::string(name)](const Result &result) {
                    return (!wanted.empty() && result.mode != wanted)
                           || (!language.empty() && result.language != language);
                });
                QCOMPARE(history->totals()->played(), std::ssize(kept));
                QCOMPARE(history->totals()->won(),
                         std::ranges::count(kept, Outcome::Won, &Result::outcome));
                for (int row = 0; row < 20; ++row)
                    QCOMPARE(cellOf(*history->latest(), row, "result").toMap()[u"moves"_s],
                             kept.rbegin()[row].moves);
            }
        }
    }

    void bestsGoFromEasyToHardAndMorePointsAreBetter()
    {
        const TestApp app;
        std::vector<Result> results;
        for (const char *kind : {"hard", "easy", "normal", "hard"}) {
            results.push_back({.mode = "quick",
                               .category = {.rules = "outposts", .difficulty = kind},
                               .outcome = Outcome::Won,
                               .score = 100 * static_cast<int>(results.size() + 1)});
        }
        results.push_back({.mode = "drill",
                           .category = lasso::drillCategory(),
                           .outcome = Outcome::Won,
                           .score = 9});
        storeResults(app, app.lasso(), results);
        const auto history = historyOf(app.lasso());
        for (int row = 0; const char *opponent : {"easy", "normal", "hard", ""})
            QCOMPARE(cellOf(*history->bests(), row++, "result").toMap()[u"difficulty"_s].toString(),
                     QLatin1StringView(opponent));
        QCOMPARE(history->trendGames(), 0);
    }

    void aTrendComparesLikeWithLike()
    {
        const TestApp app;
        std::vector<Result> results;
        for (const int score : {100, 200, 300, 400}) {
            results.push_back({.mode = "quick",
                               .category = {.rules = "outposts", .difficulty = "easy"},
                               .outcome = Outcome::Won,
                               .score = score});
            results.push_back({.mode = "missions",
                               .category = {.rules = "banners", .variant = "mission"},
                               .outcome = Outcome::Won,
                               .score = 9000 - score,
                               .level = 1});
        }
        results.push_back(
            {.mode = "quick", .category = {.rules = "outposts", .difficulty = "hard"}, .score = 5});
        storeResults(app, app.lasso(), results);
        const auto history = historyOf(app.lasso());
        QCOMPARE(history->before(), 150);
        QCOMPARE(history->lately(), 350);
        QCOMPARE(history->direction(), 1);
    }

    void oneWinInEachOfFourModesShowsNoTrend()
    {
        const TestApp app;
        for (const int mode : {words::mode::Classic, words::mode::Daily, words::mode::SixTries,
                               words::mode::FirstLetter}) {
            app.words()->open(mode);
            winRound(app.guesses());
        }
        QCOMPARE(app.words()->results()->won(), 4);
        QCOMPARE(historyOf(app.words())->trendGames(), 0);
    }

    void aPuzzleOpenedAgainSetsNoBestAndKeepsItsLanguage()
    {
        TestApp app;
        app->language()->use(u"fr"_s);
        app.words()->openDaily();
        const QString code = app.words()->session()->code();
        app.guesses()->giveUp();
        app->language()->use(u"en"_s);
        app.setNow(QDateTime(QDate(2026, 12, 20), QTime(12, 0)));
        app.words()->playAgain();
        historyOf(app.words())->open(0);
        QCOMPARE(app.words()->session()->code(), code);
        app.words()->session()->retry();
        winRound(app.guesses());
        QCOMPARE(historyOf(app.words())->bests()->rowCount(), 0);
    }

    void aRowWithoutAPuzzleDoesNotOpen()
    {
        const TestApp app;
        storeResults(app, app.words(),
                     {{.mode = "classic"},
                      {.mode = "classic", .code = "WORD1-nonsense"},
                      {.mode = "classic", .level = 3},
                      {.mode = "unknown", .daily = firstDaily}});
        const auto history = historyOf(app.words());
        for (int row = 0; row < 4; ++row) {
            QCOMPARE(cellOf(*history->latest(), row, "opens"), false);
            history->open(row);
        }
        QVERIFY(!app.words()->session()->hasGame());
    }
};

TERCET_TEST(TestHistory)
#include "tst_History.moc"
