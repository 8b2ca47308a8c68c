#include "BannersScene.h"
#include "Counsel.h"
#include "Map.h"
#include "Missions.h"
#include "Replay.h"
#include "Suite.h"

#include <QFile>

#include <cmath>
#include <set>

using namespace tercet;
using namespace tercet::lasso;

namespace {

BannersGame playedBy(Rival blue, const Scenario &scenario, const std::vector<Order> &orders = {})
{
    BannersScene game(BannersGame(scenario), blue);
    for (const Order &order : orders) {
        while (game.battle().now() < order.tick && !game.isAtRest())
            game.tick();
        game.send(order.units, order.target);
    }
    while (!game.isAtRest())
        game.tick();
    return game.battle();
}

// A line is a mission, a tick, a point, and units.
std::vector<Order> recordedOrders(int number)
{
    QFile file(QFINDTESTDATA("../samples/missions.tsv"));
    std::vector<Order> orders;
    for (const QByteArray &line :
         (file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n')) {
        const QByteArrayList cells = line.split('\t');
        if (cells[0].toInt() != number)
            continue;
        orders.push_back({cells[1].toInt(), {}, fieldPoint(cells[2].toInt(), cells[3].toInt())});
        for (const QByteArray &unit : cells[4].split(' '))
            orders.back().units.push_back(unit.toInt());
    }
    return orders;
}

Point mirrorOf(Point point)
{
    return {battleField.width - point.x, battleField.height - point.y};
}

// From where units stand, as the manual has it.
int earningsOf(const BannersGame &battle, Side side)
{
    int points = 0;
    for (const Banner &banner : battle.banners()) {
        std::multiset<Arm> inside;
        for (const int unit : battle.armies().all(side)) {
            const Point place = battle.armies().positionOf(unit);
            if (std::hypot(place.x - banner.centre.x, place.y - banner.centre.y) <= 7 * 256)
                inside.insert(battle.armies()[unit].arm);
        }
        if (banner.owner == side && !inside.empty())
            points += 1 + std::min(static_cast<int>(inside.count(banner.seat)), 3);
    }
    const int second = battle.now() / 30;
    return points * (second <= 80 ? 1 : second <= 160 ? 2 : 3);
}

} // namespace

class TestBanners : public QObject
{
    Q_OBJECT

private slots:
    void eachMissionIsWonByItsOrdersAndLostWithoutThought_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 1; number <= missionCount; ++number)
            QTest::addRow("%d", number) << number;
    }

    void eachMissionIsWonByItsOrdersAndLostWithoutThought()
    {
        QFETCH(const int, number);
        const Scenario scenario = mission(number);
        QCOMPARE(playedBy(Rival::Idle, scenario, recordedOrders(number)).stars(),
                 (std::array{true, true, true}));
        QCOMPARE(playedBy(Rival::Idle, scenario).winner(), Side::Orange);
        // Back Door and Fall Back are about the way, and not about choosing: the straight way
        // loses.
        if (number == 5 || number == 6) {
            const Point straight = number == 5 ? scenario.squads[1].place : homeOf(Side::Blue);
            const Order order{0, BannersGame(scenario).armies().all(Side::Blue), straight};
            QCOMPARE(playedBy(Rival::Idle, scenario, {order}).winner(), Side::Orange);
        }
        if (number == 5 || number == 6)
            return;
        for (const Rival script : {Rival::Nearest, Rival::Weakest, Rival::Turtle, Rival::Hound})
            QCOMPARE(playedBy(script, scenario).winner(), Side::Orange);
        // The three with one banner, or one that moves, are also tried with all to any one spot.
        for (int spot = 0; (number == 3 || number == 7 || number == 8) && spot < 30; ++spot) {
            const Order order{0, BannersGame(scenario).armies().all(Side::Blue),
                              fieldPoint(6 + 12 * (spot % 6), 24 + 11 * (spot / 6))};
            QCOMPARE(playedBy(Rival::Idle, scenario, {order}).winner(), Side::Orange);
        }
    }

    void eachKindBeatsTheNext()
    {
        for (const auto &[winner, loser] : {std::pair(0, 2), {2, 1}, {1, 0}}) {
            Scenario duel{
                .squads = {{Side::Blue, fieldPoint(36, 60)}, {Side::Orange, fieldPoint(36, 40)}},
                .lastTick = 30 * ticksPerSecond};
            duel.squads[0].counts.at(winner) = 4;
            duel.squads[1].counts.at(loser) = 5;
            BannersGame battle(duel);
            battle.order(Side::Blue, battle.armies().all(Side::Blue), fieldPoint(36, 40));
            while (battle.tallyOf(Side::Orange).fallen < 5 && !battle.isOver())
                battle.tick();
            QVERIFY(!battle.isOver() && battle.tallyOf(Side::Blue).fallen <= 2);
        }
    }

    void aBeginnerIsToldOfABadMatchAndOfIdleUnits()
    {
        // Triangle's first banner is held by shields.
        BannersGame battle(mission(4));
        const auto all = [&](Arm arm) {
            return battle.armies().those(
                Side::Blue, [&](int unit) { return battle.armies()[unit].arm == arm; });
        };
        battle.order(Side::Blue, all(Arm::Dart), battle.banners()[0].centre);
        QCOMPARE(outmatchedArm(battle), Arm::Dart);
        battle.order(Side::Blue, all(Arm::Dart), homeOf(Side::Blue));
        battle.order(Side::Blue, all(Arm::Bow), battle.banners()[0].centre);
        QVERIFY(!outmatchedArm(battle));
        while (battle.now() < 30 * ticksPerSecond)
            battle.tick();
        QCOMPARE(spareUnits(battle), 2);
    }

    void mirroredOrdersGiveAMirroredGame()
    {
        Random random(1);
        BannersGame battle(randomBattle(random, Rival::Idle));
        while (battle.now() < 100 * ticksPerSecond) {
            if (random.below(40) == 0) {
                std::vector<int> units =
                    battle.armies().those(Side::Blue, [&](int) { return random.coin(); });
                const Point target{random.below(battleField.width),
                                   random.below(battleField.height)};
                battle.order(Side::Blue, units, target);
                for (int &unit : units)
                    ++unit;
                battle.order(Side::Orange, units, mirrorOf(target));
            }
            battle.tick();
            for (const int unit : battle.armies().all(Side::Blue))
                QCOMPARE(battle.armies().positionOf(unit + 1),
                         mirrorOf(battle.armies().positionOf(unit)));
        }
        QVERIFY(battle.tallyOf(Side::Blue).fallen > 10);
        QCOMPARE(battle.leads().back(), 0);
    }

    void oneFrameCutsOneKindOutOfAnySquad()
    {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            Scenario field{.squads = {{Side::Blue,
                                       fieldPoint(random.below(72), random.between(30, 92)),
                                       {random.between(1, 12), random.between(1, 12),
                                        random.between(1, 12)}}}};
            const BannersGame battle(field);
            for (const Arm arm : allArms) {
                const auto rank = battle.armies().those(
                    Side::Blue, [&](int unit) { return battle.armies()[unit].arm == arm; });
                // A finger may overshoot by three radii.
                const auto [first, last] = battle.armies().frameRound(rank);
                const Frame loose{{0, first.y - 3 * unitRadius},
                                  {battleField.width, last.y + 3 * unitRadius}};
                QCOMPARE(battle.armies().touchedBy(Side::Blue, loose), rank);
            }
        }
    }

    void aBotPlaysByThePlayersRulesAndPointsAreThoseOfTheManual()
    {
        Random random(3);
        BannersScene game(BannersGame(randomBattle(random, Rival::Hard)), Rival::Normal);
        const BannersGame &battle = game.battle();
        std::array<int, 2> points{};
        std::vector<int> framed;
        int shownFor = 0;
        while (!game.isAtRest()) {
            const Armies before = battle.armies();
            const int orders = battle.tallyOf(Side::Orange).orders;
            game.tick();
            if (battle.tallyOf(Side::Orange).orders > orders) {
                QCOMPARE(shownFor, ticksPerSecond);
                QVERIFY(std::ranges::includes(framed, battle.orders().back().units));
            }
            shownFor = game.rivalsIntent() ? shownFor + 1 : 0;
            if (shownFor == 1)
                framed = before.touchedBy(Side::Orange, game.rivalsIntent()->frame);
            for (const Side side : {Side::Blue, Side::Orange})
                points.at(indexOf(side)) += battle.now() % 30 == 0 ? earningsOf(battle, side) : 0;
        }
        QCOMPARE(battle.now(), 240 * 30);
        QVERIFY(battle.tallyOf(Side::Orange).orders > 40 && points[0] > 1000);
        QCOMPARE(points, (std::array{battle.tallyOf(Side::Blue).points,
                                     battle.tallyOf(Side::Orange).points}));
    }

    void aReplayIsTheGameWhereverItIsScrubbedTo()
    {
        BannersScene game(BannersGame(mission(14)), Rival::Easy);
        std::map<int, std::uint64_t> hashes;
        while (!game.isAtRest()) {
            game.tick();
            hashes[game.battle().now()] = game.battle().hash();
        }
        Replay replay(mission(14), game.battle().orders(), game.battle().now());
        Random random(4);
        for (int jump = 0; jump < 40; ++jump) {
            const int tick = random.between(hashes.begin()->first, hashes.rbegin()->first);
            replay.seek(tick);
            QCOMPARE(replay.battle().hash(), hashes[tick]);
        }
    }

    void aYearOfDailiesAreDifferentAndAreTheirCodes()
    {
        std::set<std::string> codes;
        for (Day day = firstDaily; day < firstDaily + 365; ++day) {
            const std::string code = codeOf(dailyBattle(day));
            const auto read =
                scenarioFrom(std::get<GameCode>(findCode(code, {&codeFormat, 1})).puzzle);
            QCOMPARE(BannersGame(read.value()).hash(), BannersGame(dailyBattle(day)).hash());
            codes.insert(code);
        }
        QVERIFY(codes.size() > 360);
        QCOMPARE(codeOf(dailyBattle(firstDaily + 28)), "LASSO2-094XC-ZPBHY-Z5ER2");
    }
};

TERCET_TEST(TestBanners)
#include "tst_Banners.moc"
