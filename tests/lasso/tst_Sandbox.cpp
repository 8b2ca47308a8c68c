#include "Gesture.h"
#include "Suite.h"
#include "World.h"

#include <numeric>

using namespace tercet;
using namespace tercet::lasso;

namespace {

constexpr Pointer mouse{false, 100, 50};
constexpr Pointer finger{true, 300, 400};

World sandbox(std::uint64_t seed, Size proportions = {4, 3})
{
    return {fieldFor(sandboxUnits, proportions), sandboxUnits, Random(seed)};
}

std::vector<int> firstUnits(int count)
{
    std::vector<int> units(count);
    std::iota(units.begin(), units.end(), 0);
    return units;
}

bool comesToRest(World &world)
{
    for (int tick = 0; tick < 10 * ticksPerSecond && !world.isAtRest(); ++tick)
        world.tick();
    return world.isAtRest();
}

bool isSpreadOverTheField(const World &world)
{
    const std::vector<Point> &units = world.positions();
    for (std::size_t a = 0; a < units.size(); ++a) {
        if (std::min(units[a].x, units[a].y) < unitRadius
            || units[a].x > world.field().width - unitRadius
            || units[a].y > world.field().height - unitRadius)
            return false;
        for (std::size_t b = 0; b < a; ++b) {
            if (std::hypot(units[a].x - units[b].x, units[a].y - units[b].y) < 2 * unitRadius)
                return false;
        }
    }
    return true;
}

bool sharesAPoint(Frame frame, Point centre, int radius)
{
    const auto [left, right] = std::minmax(frame.anchor.x, frame.corner.x);
    const auto [top, bottom] = std::minmax(frame.anchor.y, frame.corner.y);
    for (int x = left; x <= right; ++x) {
        for (int y = top; y <= bottom; ++y) {
            if ((x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y)
                <= radius * radius)
                return true;
        }
    }
    return false;
}

} // namespace

class TestSandbox : public QObject
{
    Q_OBJECT

    std::vector<Point> m_positions{{1000, 1000}, {3000, 1000}, {5000, 1000}};
    std::vector<Kind> m_kinds{3, Kind::Own};
    Units m_row{m_positions, m_kinds};

private slots:
    void aFrameTouchesWhatItSharesAPointWith()
    {
        Random random(1);
        const auto anywhere = [&] { return Point{random.below(24), random.below(24)}; };
        for (int trial = 0; trial < 5000; ++trial) {
            const Frame frame{anywhere(), anywhere()};
            const Point centre = anywhere();
            QCOMPARE(frame.touches(centre, 5), sharesAPoint(frame, centre, 5));
        }
    }

    void squareRootIsExact()
    {
        for (const std::int64_t root : {1, 2, 255, 46341, 94906267, 2000000000}) {
            QCOMPARE(squareRoot(root * root), root);
            QCOMPARE(squareRoot(root * root - 1), root - 1);
        }
    }

    void aMousePressClearsAndAFingerWaits()
    {
        Selection selection(3);
        selection.selectAll(m_row);
        Gesture touch(finger, {9000, 9000}, m_row, selection);
        touch.dragTo({9000, 9300});
        touch.select(m_row, selection);
        QCOMPARE(selection.count(), 3);
        touch.dragTo({9000, 9301});
        touch.select(m_row, selection);
        QCOMPARE(selection.count(), 0);

        selection.selectAll(m_row);
        const Gesture click(mouse, {9000, 9000}, m_row, selection);
        QCOMPARE(selection.count(), 0);
        QVERIFY(!click.release(selection));
    }

    void grazingSelectsAndShrinkingReleases()
    {
        Selection selection(3);
        Gesture gesture(mouse, {0, 0}, m_row, selection);
        gesture.dragTo({3000 - unitRadius, 2000});
        gesture.select(m_row, selection);
        QCOMPARE(selection.units(), (std::vector{0, 1}));
        gesture.dragTo({3000 - unitRadius - 1, 2000});
        gesture.select(m_row, selection);
        QCOMPARE(selection.units(), std::vector{0});
    }

    void aTapSelectsThenSends()
    {
        Selection selection(3);
        QVERIFY(!Gesture(finger, {3300, 1300}, m_row, selection).release(selection));
        QCOMPARE(selection.units(), std::vector{1});
        QCOMPARE(Gesture(finger, {5000, 1000}, m_row, selection).release(selection),
                 (Point{5000, 1000}));
        QCOMPARE(selection.units(), std::vector{1});
    }

    void everyoneSentToOnePointSpreadsOutAndRests()
    {
        for (const Point target : {Point{12000, 9000}, Point{0, 0}, Point{90000, -500}}) {
            World world = sandbox(5);
            world.send(firstUnits(sandboxUnits), target);
            QVERIFY(!world.isAtRest());
            QVERIFY(comesToRest(world));
            QVERIFY(isSpreadOverTheField(world));
        }
    }

    void aCrowdSpreadsOutAndKeepsItsLayout()
    {
        constexpr int count = 3000;
        World world(fieldFor(count, {4, 3}), count, Random(8));
        const Size field = world.field();
        const std::vector<Point> before = world.positions();
        world.send(firstUnits(count), {field.width / 2, field.height / 2});
        QVERIFY(comesToRest(world));
        QVERIFY(isSpreadOverTheField(world));
        const std::vector<Point> &after = world.positions();
        int swapped = 0;
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < count; ++b) {
                if ((before[a].x + field.width / 2 < before[b].x && after[a].x > after[b].x)
                    || (before[a].y + field.height / 2 < before[b].y && after[a].y > after[b].y))
                    ++swapped;
            }
        }
        QCOMPARE(swapped, 0);
    }

    void onlyThoseSentMoveAndTheyGatherAtTheTarget()
    {
        World world = sandbox(6);
        const std::vector<Point> before = world.positions();
        world.send(firstUnits(20), {12000, 9000});
        QVERIFY(comesToRest(world));
        for (int unit = 0; unit < sandboxUnits; ++unit) {
            const Point at = world.positions()[unit];
            if (unit < 20)
                QVERIFY(std::hypot(at.x - 12000, at.y - 9000) < 11 * unitRadius);
            else
                QCOMPARE(at, before[unit]);
        }
    }

    void anyRunOfOrdersEndsAtRestAndRepeats()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Size proportions{random.between(1, 9), random.between(1, 9)};
            World world = sandbox(seed, proportions);
            World twin = sandbox(seed, proportions);
            for (int order = 0; order < 20; ++order) {
                std::vector<int> units = firstUnits(random.below(sandboxUnits));
                const Point target{random.below(30000), random.below(30000)};
                world.send(units, target);
                random.shuffle(units);
                twin.send(units, target);
                world.tick();
                twin.tick();
            }
            QVERIFY(comesToRest(world) && comesToRest(twin));
            QVERIFY(isSpreadOverTheField(world));
            QCOMPARE(world.positions(), twin.positions());
        }
    }
};

TERCET_TEST(TestSandbox)
#include "tst_Sandbox.moc"
