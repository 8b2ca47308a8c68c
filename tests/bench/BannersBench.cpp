#include "Bench.h"

#include "OutpostsScene.h"
#include "TestApp.h"

#include <QtConcurrentMap>

using namespace bench;
using namespace Qt::StringLiterals;

namespace tercet::lasso {

namespace {

// The bots and the rules were tuned on seeds from 1,000 up.
constexpr int battleSeeds = 200;

// The lead of the first after each second. It plays each map on both sides; against itself that
// would be one game twice, so it is blue on twice as many maps.
QList<std::vector<int>> leadsOf(Rival first, Rival second)
{
    QList<int> games(qsizetype{2} * battleSeeds);
    std::iota(games.begin(), games.end(), 0);
    return QtConcurrent::blockingMapped(games, [=](int game) {
        if (game < battleSeeds || first == second)
            return simulateBattle(game, first, second).leads();
        std::vector<int> leads = simulateBattle(game - battleSeeds, second, first).leads();
        std::ranges::transform(leads, leads.begin(), std::negate());
        return leads;
    });
}

void reportShare(const QString &what, const QList<std::vector<int>> &games, const QString &target,
                 const std::function<bool(const std::vector<int> &)> &counts)
{
    const auto count = static_cast<double>(std::ranges::count_if(games, counts));
    report(what, QString::asprintf("%.1f%%", 100 * count / static_cast<double>(games.size())),
           target);
}

bool isAWin(const std::vector<int> &leads)
{
    return leads.back() > 0;
}

void depth()
{
    for (const auto &[name, rival, most] : {std::tuple("rush", Rival::Rush, 5),
                                            {"nearest", Rival::Nearest, 5},
                                            {"weakest", Rival::Weakest, 5},
                                            {"turtle", Rival::Turtle, 5},
                                            {"whole squads", Rival::WholeSquads, 10},
                                            {"blind", Rival::Blind, 15},
                                            {"seats but not counters", Rival::SeatsOnly, 35}}) {
        reportShare(u"%1 beats Normal"_s.arg(QLatin1StringView(name)),
                    leadsOf(rival, Rival::Normal), u"at most %1%"_s.arg(most), isAWin);
    }
    reportShare(u"Normal beats Easy"_s, leadsOf(Rival::Normal, Rival::Easy), u"75 to 92%"_s,
                isAWin);
    reportShare(u"Hard beats Normal"_s, leadsOf(Rival::Hard, Rival::Normal), u"75 to 92%"_s,
                isAWin);
    const QList<std::vector<int>> even = leadsOf(Rival::Normal, Rival::Normal);
    reportShare(u"Normal as blue beats itself"_s, even, u"45 to 55%"_s, isAWin);
    reportShare(u"the leader after a quarter wins"_s, even, u"at most 65%"_s,
                [](const std::vector<int> &leads) { return leads[59] * leads.back() > 0; });
    reportShare(u"the leader at half time wins"_s, even, u"60 to 80%"_s,
                [](const std::vector<int> &leads) { return leads[119] * leads.back() > 0; });
}

void speed()
{
    std::vector<double> battles;
    std::vector<double> matches;
    for (int seed = 0; seed < 30; ++seed) {
        battles.push_back(timeOf([seed] { simulateBattle(seed, Rival::Hard, Rival::Hard); }));
        matches.push_back(timeOf([seed] { simulate(seed, Opponent::Hard, Opponent::Hard); }));
    }
    compare(u"the slowest of 30 matches, against Outposts"_s, percentile(battles, 1),
            percentile(matches, 1), "ms", u"at most 300 ms"_s);

    for (const QSize size : {QSize(360, 640), QSize(1280, 800)}) {
        const TestApp app;
        const Window window(*app.get());
        window.get()->resize(size);
        app.lasso()->playBanners(LassoGame::Hard);
        window.drawFrame();
        // The benchmark advances the model itself.
        for (QObject *child : window.get()->findChildren<QObject *>()) {
            if (child->inherits("QQuickFrameAnimation"))
                child->setProperty("running", false);
        }
        BannersModel &battle = *app.lasso()->banners();
        std::vector<double> times;
        for (int tick = 0; tick < 40 * ticksPerSecond; ++tick) {
            if (tick % 90 == 0) {
                battle.selectRank(tick / 90 % 3);
                battle.units()->sendTo(
                    cellOf(*battle.banners(), tick / 90 % 5, "place").toPointF());
                battle.units()->setPaused(false);
            }
            times.push_back(timeOf([&] { battle.units()->advance(1.001 / ticksPerSecond); })
                            + window.drawFrame());
        }
        compare(
            u"a tick and its frame at %1x%2, against 60 Hz"_s.arg(size.width()).arg(size.height()),
            median(times), 1000.0 / 60, "ms", u"at most 4 ms"_s);
    }
}

} // namespace

void benchmarkBanners()
{
    heading(u"Banners"_s);
    speed();
    depth();
}

} // namespace tercet::lasso
