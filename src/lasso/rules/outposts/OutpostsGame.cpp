#include "OutpostsGame.h"

#include "Digest.h"

#include <algorithm>
#include <tuple>

namespace tercet::lasso {

namespace {

constexpr int firstGuards = 20;
constexpr int mostGuardsProduced = 60;
constexpr int slowdown = 3;
// A unit this near to a friendly outpost is one of its guards.
constexpr int gatherRadius = 10 * unitRadius;
constexpr int pointingReach = 4 * outpostRadius;
constexpr int clashDistance = 2 * unitRadius;

// A sunflower's spiral spreads any number of guards evenly. The golden angle is in 2^20ths.
const std::array<Point, mostSlots> &slotOffsets()
{
    static const auto offsets = [] {
        constexpr std::int64_t one = 1 << 20;
        constexpr std::int64_t cosine = -773187;
        constexpr std::int64_t sine = 708303;
        constexpr std::int64_t inner = outpostRadius + 3 * unitRadius;
        std::array<Point, mostSlots> points{};
        std::int64_t x = one;
        std::int64_t y = 0;
        for (int slot = 0; slot < mostSlots; ++slot) {
            const std::int64_t radius =
                squareRoot(inner * inner + std::int64_t{slot} * 7 * unitRadius * unitRadius / 2);
            points.at(slot) = {static_cast<int>(x * radius / one),
                               static_cast<int>(y * radius / one)};
            std::tie(x, y) =
                std::pair((x * cosine - y * sine) / one, (x * sine + y * cosine) / one);
        }
        return points;
    }();
    return offsets;
}

} // namespace

OutpostsGame::OutpostsGame(Map map) : m_map(std::move(map)), m_guardCounts(m_map.sites.size())
{
    for (const Site &site : m_map.sites)
        m_state.outposts.push_back({Side::Neither, site.cost, 0});
    for (const int home : {0, 1}) {
        m_state.outposts[home].owner = sideOf(home);
        for (int guard = 0; guard < firstGuards; ++guard)
            spawn(home);
    }
    for (int unit = 0; unit < 2 * firstGuards; ++unit)
        m_state.positions[unit] = placeOf(unit);
    m_state.history.push_back({firstGuards, firstGuards});
}

OutpostsGame::OutpostsGame(Map map, OutpostsState state)
    : m_map(std::move(map)), m_state(std::move(state)), m_guardCounts(m_map.sites.size())
{
    for (int outpost = 0; outpost < outpostCount(); ++outpost)
        m_guardCounts[outpost] = static_cast<int>(guardsOf(outpost).size());
}

std::optional<int> OutpostsGame::outpostAt(Point point) const
{
    const auto distance = [point](const Site &site) { return squaredDistance(site.centre, point); };
    const auto nearest = std::ranges::min_element(m_map.sites, {}, distance);
    if (!isWithin(nearest->centre, point, pointingReach))
        return std::nullopt;
    return static_cast<int>(nearest - m_map.sites.begin());
}

std::vector<int> OutpostsGame::guardsOf(int outpost) const
{
    std::vector<int> guards;
    for (int unit = 0; unit < mostUnits; ++unit) {
        if (m_state.duties[unit].slot >= 0 && m_state.duties[unit].outpost == outpost)
            guards.push_back(unit);
    }
    return guards;
}

int OutpostsGame::outpostsOf(Side side) const
{
    return static_cast<int>(std::ranges::count(m_state.outposts, side, &Outpost::owner));
}

int OutpostsGame::unitsOf(Side side) const
{
    return static_cast<int>(
        std::ranges::count(m_state.kinds, side == Side::Blue ? Kind::Own : Kind::Enemy));
}

bool OutpostsGame::isOver() const
{
    return m_state.gaveUp || m_state.tick >= matchTicks || outpostsOf(Side::Blue) == 0
           || outpostsOf(Side::Orange) == 0;
}

Side OutpostsGame::winner() const
{
    if (m_state.gaveUp || outpostsOf(Side::Blue) == 0)
        return Side::Orange;
    if (outpostsOf(Side::Orange) == 0)
        return Side::Blue;
    const int lead = m_state.scores[0] / ticksPerSecond - m_state.scores[1] / ticksPerSecond;
    if (!isOver() || lead == 0)
        return Side::Neither;
    return lead > 0 ? Side::Blue : Side::Orange;
}

int OutpostsGame::stars() const
{
    if (winner() != Side::Blue)
        return 0;
    if (outpostsOf(Side::Orange) > 0)
        return 1;
    return m_state.tick <= 120 * ticksPerSecond ? 3 : 2;
}

std::uint64_t OutpostsGame::hash() const
{
    Digest digest;
    digest.mix({m_state.tick, m_state.scores[0], m_state.scores[1]});
    for (const Outpost &outpost : m_state.outposts)
        digest.mix({static_cast<int>(outpost.owner), outpost.cost, outpost.charge});
    for (int unit = 0; unit < mostUnits; ++unit) {
        if (isAlive(unit))
            digest.mix({unit, m_state.positions[unit].x, m_state.positions[unit].y,
                        m_state.duties[unit].outpost, m_state.duties[unit].slot});
    }
    return digest.sum;
}

void OutpostsGame::order(Side side, const std::vector<int> &units, int outpost)
{
    if (isOver())
        return;
    if (side == Side::Blue) {
        Digest digest;
        digest.mix({m_state.tick, outpost});
        for (const int unit : units)
            digest.mix({unit});
        m_state.orderDigests.push_back(static_cast<int>(digest.sum % 1'000'000));
        ++m_state.orders;
    }
    for (const int unit : units) {
        if (isAlive(unit) && sideOf(unit) == side && m_state.duties[unit].outpost != outpost) {
            relieve(unit);
            m_state.duties[unit].outpost = outpost;
        }
    }
}

void OutpostsGame::tick()
{
    m_clashes.clear();
    if (isOver())
        return;
    ++m_state.tick;
    produce();
    // The sides take turns to move first, so that neither wins every close race.
    for (int unit = 0; unit < mostUnits; ++unit)
        move(unit ^ (m_state.tick % 2));
    collide();
    m_state.scores[0] += outpostsOf(Side::Blue);
    m_state.scores[1] += outpostsOf(Side::Orange);
    if (m_state.tick % ticksPerSample == 0 || isOver())
        m_state.history.push_back({unitsOf(Side::Blue), unitsOf(Side::Orange)});
}

Point OutpostsGame::placeOf(int unit) const
{
    const auto [outpost, slot] = m_state.duties[unit];
    const Point centre = centreOf(outpost);
    if (slot < 0)
        return centre;
    const Point offset = slotOffsets().at(slot);
    const int mirror = sideOf(unit) == Side::Blue ? 1 : -1;
    return {std::clamp(centre.x + mirror * offset.x, unitRadius, mapSize.width - unitRadius),
            std::clamp(centre.y + mirror * offset.y, unitRadius, mapSize.height - unitRadius)};
}

void OutpostsGame::spawn(int outpost)
{
    const Side side = m_state.outposts[outpost].owner;
    int unit = static_cast<int>(side);
    while (unit < mostUnits && isAlive(unit))
        unit += 2;
    if (unit >= mostUnits)
        return;
    m_state.kinds[unit] = side == Side::Blue ? Kind::Own : Kind::Enemy;
    m_state.positions[unit] = centreOf(outpost);
    m_state.duties[unit] = {outpost, -1};
    enlist(unit);
}

void OutpostsGame::enlist(int unit)
{
    const int outpost = m_state.duties[unit].outpost;
    std::array<bool, mostSlots> taken{};
    for (const int guard : guardsOf(outpost))
        taken.at(m_state.duties[guard].slot) = true;
    m_state.duties[unit].slot = static_cast<int>(std::ranges::find(taken, false) - taken.begin());
    ++m_guardCounts[outpost];
}

void OutpostsGame::relieve(int unit)
{
    Duty &duty = m_state.duties[unit];
    m_guardCounts[duty.outpost] -= duty.slot >= 0 ? 1 : 0;
    duty.slot = -1;
}

void OutpostsGame::kill(int unit)
{
    relieve(unit);
    m_clashes.push_back(m_state.positions[unit]);
    m_state.kinds[unit] = Kind::Gone;
    m_state.positions[unit] = {};
    m_state.duties[unit] = {};
}

// An outpost's guards shrug off every other attacker. Without that, one early rush wins most maps.
void OutpostsGame::clash(int one, int other)
{
    const auto isGuard = [this](int unit) { return m_state.duties[unit].slot >= 0; };
    if (isGuard(one) != isGuard(other)) {
        const auto [guard, attacker] = isGuard(one) ? std::pair(one, other) : std::pair(other, one);
        bool &hasParried = m_state.outposts[m_state.duties[guard].outpost].hasParried;
        hasParried = !hasParried;
        if (hasParried) {
            kill(attacker);
            return;
        }
    }
    kill(one);
    kill(other);
}

void OutpostsGame::produce()
{
    for (int index = 0; index < outpostCount(); ++index) {
        Outpost &outpost = m_state.outposts[index];
        if (outpost.owner == Side::Neither || guardCount(index) >= mostGuardsProduced)
            continue;
        outpost.charge += guardCount(index) < guardsForFullRate ? 1 : slowdown;
        if (outpost.charge >= slowdown * ticksPerUnit) {
            outpost.charge %= slowdown * ticksPerUnit;
            spawn(index);
        }
    }
}

void OutpostsGame::move(int unit)
{
    if (!isAlive(unit))
        return;
    Point &position = m_state.positions[unit];
    const Point place = placeOf(unit);
    position = toward(position, place, unitSpeed);
    if (m_state.duties[unit].slot >= 0)
        return;
    const bool isFriendly = m_state.outposts[m_state.duties[unit].outpost].owner == sideOf(unit);
    if (isFriendly && isWithin(position, place, gatherRadius))
        enlist(unit);
    else if (!isFriendly && isWithin(position, place, outpostRadius))
        assault(unit);
}

void OutpostsGame::assault(int unit)
{
    const int index = m_state.duties[unit].outpost;
    Outpost &outpost = m_state.outposts[index];
    if (outpost.owner == Side::Neither) {
        if (--outpost.cost == 0)
            outpost.owner = sideOf(unit);
        kill(unit);
    } else if (guardCount(index) > 0) {
        clash(unit, guardsOf(index).back());
    } else {
        outpost = {sideOf(unit), 0, 0};
    }
}

// Orange units are sorted by x, so each blue one looks only at a narrow strip of them.
void OutpostsGame::collide()
{
    std::vector<std::pair<int, int>> orange;
    for (int unit = 1; unit < mostUnits; unit += 2) {
        if (isAlive(unit))
            orange.emplace_back(m_state.positions[unit].x, unit);
    }
    std::ranges::sort(orange);
    for (int unit = 0; unit < mostUnits; unit += 2) {
        if (!isAlive(unit))
            continue;
        const Point position = m_state.positions[unit];
        for (auto other =
                 std::ranges::lower_bound(orange, std::pair(position.x - clashDistance, 0));
             other != orange.end() && other->first <= position.x + clashDistance; ++other) {
            if (isAlive(other->second)
                && isWithin(position, m_state.positions[other->second], clashDistance)) {
                clash(unit, other->second);
                break;
            }
        }
    }
}

} // namespace tercet::lasso
