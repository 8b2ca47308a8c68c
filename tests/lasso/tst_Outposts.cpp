#include "Drill.h"
#include "Fields.h"
#include "LassoFormat.h"
#include "OutpostsScene.h"
#include "Suite.h"

using namespace tercet;
using namespace tercet::lasso;
using namespace Qt::StringLiterals;

namespace {

// On the first map, outpost 2 is near blue's home and costs 5.
constexpr int nearOutpost = 2;

std::vector<int> someGuards(const OutpostsGame &match, int outpost, int count)
{
    std::vector<int> guards = match.guardsOf(outpost);
    guards.resize(count);
    return guards;
}

void run(OutpostsGame &match, int seconds)
{
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick)
        match.tick();
}

int winsOf(Opponent bot, Opponent other, int seeds)
{
    int wins = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        wins += simulate(seed, bot, other).winner() == Side::Blue ? 1 : 0;
        wins += simulate(seed, other, bot).winner() == Side::Orange ? 1 : 0;
    }
    return wins;
}

Selection marked(const Drill &drill)
{
    Selection selection(drill.units().count());
    for (int unit = 0; unit < drill.units().count(); ++unit)
        selection.set(unit, drill.units().kinds[unit] == Kind::Marked);
    return selection;
}

} // namespace

class TestOutposts : public QObject
{
    Q_OBJECT

private slots:
    void aRushIsPunished()
    {
        int wins = 0;
        for (int seed = 0; seed < 20; ++seed)
            wins += simulate(seed, Opponent::Rush, Opponent::Normal).winner() == Side::Blue ? 1 : 0;
        QVERIFY(wins <= 2);
        QVERIFY(simulate(1, Opponent::Rush, Opponent::Idle).state().orders > 0);
    }

    void mapsAreMirroredAndFitTheirCodes()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Map map =
                trial < campaignLength ? campaignMap(trial + 1) : randomMap(random, Opponent::Hard);
            QVERIFY(map.sites.size() >= 7 && map.sites.size() <= 13);
            for (const auto &[centre, cost] : map.sites)
                QCOMPARE(std::ranges::count(
                             map.sites,
                             Site{{mapSize.width - centre.x, mapSize.height - centre.y}, cost}),
                         1);
            QCOMPARE(mapFrom(std::get<GameCode>(findCode(codeOf(map), {&codeFormat, 1})).puzzle),
                     map);
        }
    }

    void aNeutralOutpostCostsWhatItShows()
    {
        OutpostsGame match(campaignMap(1));
        match.order(Side::Blue, someGuards(match, 0, 4), nearOutpost);
        run(match, 5);
        QCOMPARE(match.state().outposts[nearOutpost], (Outpost{Side::Neither, 1, 0}));
        match.order(Side::Blue, someGuards(match, 0, 1), nearOutpost);
        run(match, 5);
        QCOMPARE(match.state().outposts[nearOutpost].owner, Side::Blue);
    }

    void fewerThanFiveGuardsProduceAtAThird()
    {
        for (const auto &[kept, made] : {std::pair(5, 3), std::pair(4, 1)}) {
            OutpostsGame match(campaignMap(1));
            match.order(Side::Blue, someGuards(match, 0, 20 - kept), 1);
            run(match, 3);
            QCOMPARE(match.guardCount(0), kept + made);
        }
    }

    void opposingUnitsCancelOneForOne()
    {
        OutpostsGame match(campaignMap(1));
        match.order(Side::Blue, someGuards(match, 0, 15), 1);
        match.order(Side::Orange, someGuards(match, 1, 10), 0);
        match.order(Side::Blue, match.guardsOf(1), nearOutpost);
        QCOMPARE(match.guardCount(1), 10);
        run(match, 7);
        QVERIFY(match.unitsOf(Side::Blue) <= 27 - 10);
        QCOMPARE(match.unitsOf(Side::Blue), match.unitsOf(Side::Orange));
    }

    void aGuardStopsTwo()
    {
        OutpostsGame match(campaignMap(1));
        match.order(Side::Blue, someGuards(match, 0, 14), 1);
        run(match, 15);
        QCOMPARE(match.unitsOf(Side::Blue), 20 + 15 - 14);
        QCOMPARE(match.unitsOf(Side::Orange), 20 + 15 - 7);
    }

    void takingEveryEnemyOutpostWins()
    {
        OutpostsGame match(campaignMap(1));
        // Too few to take it, so orange loses them for nothing.
        match.order(Side::Orange, someGuards(match, 1, 9), 6);
        match.order(Side::Orange, someGuards(match, 1, 7), 5);
        match.order(Side::Orange, someGuards(match, 1, 4), 3);
        match.order(Side::Blue, match.guardsOf(0), 1);
        run(match, 12);
        QCOMPARE(match.state().outposts[1].owner, Side::Blue);
        QCOMPARE(match.winner(), Side::Blue);
        QCOMPARE(match.stars(), 3);
    }

    void theClockDecidesByOutpostSeconds()
    {
        OutpostsGame even(campaignMap(1));
        OutpostsGame ahead(campaignMap(1));
        ahead.order(Side::Blue, someGuards(ahead, 0, 5), nearOutpost);
        run(even, 179);
        QVERIFY(!even.isOver());
        run(even, 2);
        run(ahead, 180);
        QVERIFY(even.isOver());
        QCOMPARE(even.winner(), Side::Neither);
        QCOMPARE(ahead.winner(), Side::Blue);
        QCOMPARE(ahead.stars(), 1);
    }

    // The full table, over 200 seeds, is in scripts/bench.
    void eachBotBeatsTheOneBelow()
    {
        QCOMPARE(winsOf(Opponent::Easy, Opponent::Idle, 3), 6);
        QVERIFY(winsOf(Opponent::Normal, Opponent::Easy, 10) >= 16);
        QVERIFY(winsOf(Opponent::Hard, Opponent::Normal, 10) >= 16);
        QVERIFY(winsOf(Opponent::Normal, Opponent::SelectAll, 10) >= 16);
    }

    void botsKeepAHumanPace()
    {
        for (const auto &[bot, leastTicks] :
             {std::pair(Opponent::Easy, 165), std::pair(Opponent::Hard, 45)}) {
            OutpostsScene scene(OutpostsGame(campaignMap(12)), bot);
            int last = -leastTicks;
            while (!scene.isAtRest()) {
                const int before = scene.match().state().orders;
                scene.tick();
                if (const OutpostsState &state = scene.match().state(); state.orders > before)
                    QVERIFY(state.tick - std::exchange(last, state.tick) >= leastTicks);
            }
            QVERIFY(last > 0);
        }
    }

    void aSnapshotGoesOnExactlyAndIsChecked()
    {
        OutpostsScene scene(OutpostsGame(campaignMap(8)), Opponent::Normal);
        for (int tick = 0; tick < 700; ++tick)
            scene.tick();
        OutpostsGame original = scene.match();
        SavedGame saved{.code = QString::fromStdString(codeOf(original.map())),
                        .play = recordOf(original)};
        OutpostsGame restored = lasso::restoreOutposts(saved);
        run(original, 10);
        run(restored, 10);
        QCOMPARE(restored.state(), original.state());

        saved.play[u"units"] = QJsonArray{QJsonValue(QJsonArray{0, 10, 10, 13, -1})};
        QVERIFY_THROWS_EXCEPTION(BadFile, lasso::restoreOutposts(saved));
    }

    void aDrillRewardsExactAndQuickCatches()
    {
        Drill drill(Random(1));
        QVERIFY(drill.judge(marked(drill)));
        QCOMPARE(drill.score(), 200);
        Selection all(drill.units().count());
        QVERIFY(!drill.judge(all));
        all.selectAll(drill.units());
        QVERIFY(!drill.judge(all));
        for (int tick = 0; tick < 6 * ticksPerSecond; ++tick)
            drill.tick();
        QVERIFY(drill.judge(marked(drill)));
        QCOMPARE((QList{drill.score(), drill.catches(), drill.misses()}), QList({275, 2, 1}));
    }
};

TERCET_TEST(TestOutposts)
#include "tst_Outposts.moc"
