#include "Statistics.h"
#include "Suite.h"

#include <set>

using namespace tercet;

namespace {

constexpr auto modes = std::to_array<Mode>({{.name = "classic", .setsBests = true},
                                            {.name = "drill", .canBeLost = false},
                                            {.name = "shared"}});

Statistics summarise(const std::vector<Result> &results)
{
    Statistics statistics;
    for (const Result &result : results)
        statistics.add(result, modes);
    return statistics;
}

} // namespace

class TestStatistics : public QObject
{
    Q_OBJECT

private slots:
    void aDrillIsPlayedButIsNoContest()
    {
        const std::vector<Result> results{{.mode = "drill", .outcome = Outcome::Won},
                                          {.mode = "quick", .outcome = Outcome::Lost},
                                          {.mode = "daily", .outcome = Outcome::Won}};
        const Statistics statistics = summarise(results);
        QCOMPARE(statistics.played, 3);
        QCOMPARE(statistics.contests, 2);
        QCOMPARE(statistics.contestsWon, 1);
    }

    void streaksMatchCountingBackDayByDay()
    {
        Random random(1);
        for (int history = 0; history < 300; ++history) {
            std::vector<Result> results;
            std::set<Day> wonOnTheirDay;
            for (int game = 0; game < 40; ++game) {
                const Result &result = results.emplace_back(
                    Result{.outcome = random.below(4) > 0 ? Outcome::Won : Outcome::Lost,
                           .daily = random.below(25),
                           .onItsDay = random.below(4) > 0});
                if (result.outcome == Outcome::Won && result.onItsDay)
                    wonOnTheirDay.insert(*result.daily);
            }
            const auto runEnding = [&](Day day) {
                int length = 0;
                while (wonOnTheirDay.contains(day - length))
                    ++length;
                return length;
            };
            const Statistics statistics = summarise(results);
            int best = 0;
            for (Day today = 0; today < 27; ++today) {
                best = std::max(best, runEnding(today));
                QCOMPARE(statistics.bestStreakBy(today), best);
                QCOMPARE(statistics.streakOn(today),
                         std::max(runEnding(today), runEnding(today - 1)));
            }
        }
    }

    void onlyUnaidedWinsSetBests()
    {
        const std::vector<Result> results{
            {.mode = "classic",
             .category = {.letters = 5},
             .outcome = Outcome::Won,
             .moves = 4,
             .seconds = 90},
            {.mode = "classic",
             .category = {.letters = 5},
             .outcome = Outcome::Won,
             .moves = 6,
             .seconds = 50},
            {.mode = "classic",
             .category = {.letters = 5},
             .outcome = Outcome::Won,
             .moves = 2,
             .seconds = 9,
             .hinted = true},
            {.mode = "classic",
             .category = {.letters = 5},
             .outcome = Outcome::Lost,
             .moves = 1,
             .seconds = 1},
            {.mode = "classic",
             .category = {.letters = 5},
             .outcome = Outcome::Won,
             .moves = 1,
             .seen = true},
            {.mode = "shared", .category = {.letters = 5}, .outcome = Outcome::Won, .moves = 1}};
        const Statistics statistics = summarise(results);
        QCOMPARE(statistics.played, 6);
        QCOMPARE(statistics.won, 5);
        QCOMPARE(statistics.hinted, 1);
        QCOMPARE(statistics.bests.at({.letters = 5}), (Best{4, 50, 0}));
    }
};

TERCET_TEST(TestStatistics)
#include "tst_Statistics.moc"
