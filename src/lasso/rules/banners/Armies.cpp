#include "Armies.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace tercet::lasso {

namespace {

constexpr int rankLength = 8;
constexpr int fileSpacing = tenths(26);
// Wide enough for a finger to frame one kind.
constexpr int spacingOfKinds = tenths(46);
constexpr int sight = tenths(90);
// A unit at its post follows no enemy farther than this from its squad's place.
constexpr int leash = 15 * unitRadius;
constexpr int ticksDeaf = 2 * ticksPerSecond;
constexpr int ticksToDigIn = 3 * ticksPerSecond;
constexpr int burnPerTick = 15;
constexpr int elbowRoom = tenths(22);
constexpr int shove = 10;

int forwardOf(Side side)
{
    return side == Side::Blue ? 1 : -1;
}

Point insideTheField(Point point, int across, int down)
{
    return {std::clamp(point.x, across, battleField.width - across),
            std::clamp(point.y, down, battleField.height - down)};
}

} // namespace

Armies::Armies(const std::vector<Squad> &squads)
{
    std::array<int, 2> next{0, 1};
    for (int place = 0; const Squad &squad : squads) {
        for (const Arm arm : allArms) {
            for (int left = squad.counts.at(static_cast<int>(arm)); left > 0; --left) {
                int &unit = next.at(indexOf(squad.side));
                m_troopers.resize(std::max(count(), unit + 1));
                m_troopers[unit] = {arm, place};
                unit += 2;
            }
        }
        ++place;
    }
    m_positions.resize(count());
    m_kinds.resize(count());
}

std::vector<int> Armies::all(Side side) const
{
    return those(side, [](int) { return true; });
}

std::vector<int> Armies::touchedBy(Side side, Frame frame) const
{
    return those(side, [&](int unit) { return frame.touches(m_positions[unit], unitRadius); });
}

Frame Armies::frameRound(const std::vector<int> &units) const
{
    std::vector<Point> points(units.size());
    std::ranges::transform(units, points.begin(), [this](int unit) { return m_positions[unit]; });
    return lasso::frameRound(points);
}

void Armies::send(const std::vector<int> &units, Point goal)
{
    std::vector<Point> changed{goal};
    for (const int unit : units) {
        Trooper &trooper = m_troopers[unit];
        if (std::ranges::count(changed, trooper.goal) == 0)
            changed.push_back(trooper.goal);
        // An order to stay changes nothing, so a slip costs no cover.
        if (std::exchange(trooper.goal, goal) != goal || trooper.rested == 0) {
            trooper.deaf = ticksDeaf;
            trooper.rested = 0;
        }
    }
    for (const Point place : changed)
        formRanks(sideOf(units.front()), place);
}

void Armies::shift(Point from, Point to)
{
    for (Trooper &trooper : m_troopers) {
        if (trooper.goal == from) {
            trooper.goal = to;
            trooper.post = {trooper.post.x + to.x - from.x, trooper.post.y + to.y - from.y};
        }
    }
}

void Armies::enter(const std::vector<int> &units, Point place)
{
    if (units.empty())
        return;
    const Side side = sideOf(units.front());
    for (const int unit : units) {
        const Trooper &old = m_troopers[unit];
        m_troopers[unit] = {old.arm, old.squad, traitsOf(old.arm).health,
                            place,   place,     {0, -forwardOf(side)}};
        m_kinds[unit] = side == Side::Blue ? Kind::Own : Kind::Enemy;
        m_positions[unit] = place;
    }
    formRanks(side, place);
    for (const int unit : units)
        m_positions[unit] = m_troopers[unit].post;
}

void Armies::tick()
{
    m_blows.clear();
    m_fallen.clear();
    std::vector<Point> next = m_positions;
    for (int unit = 0; unit < count(); ++unit) {
        if (isAlive(unit))
            next[unit] = insideTheField(stepOf(unit), unitRadius, unitRadius);
    }
    m_positions.assign(next.begin(), next.end());
    for (const auto [from, to, isCounter] : m_blows) {
        const int damage = traitsOf(m_troopers[from].arm).damage * (isCounter ? preyFactor : 1);
        m_troopers[to].health -= m_troopers[to].rested >= ticksToDigIn ? damage * 3 / 4 : damage;
    }
    for (int unit = 0; unit < count(); ++unit) {
        if (!isAlive(unit))
            continue;
        if (isWithin(m_positions[unit], homeOf(opposite(sideOf(unit))), homeRadius))
            m_troopers[unit].health -= burnPerTick;
        if (m_troopers[unit].health <= 0) {
            m_kinds[unit] = Kind::Gone;
            m_fallen.push_back(unit);
        }
    }
    for (const int unit : m_fallen)
        formRanks(sideOf(unit), m_troopers[unit].goal);
}

std::vector<std::vector<int>> Armies::ranksOf(Side side) const
{
    std::vector<std::vector<int>> ranks;
    for (const int first : all(side)) {
        std::vector<int> rank = those(side, [&](int unit) {
            return m_troopers[unit].goal == m_troopers[first].goal
                   && m_troopers[unit].arm == m_troopers[first].arm;
        });
        if (rank.front() == first)
            ranks.push_back(std::move(rank));
    }
    return ranks;
}

// Ranks lie along the field's axes, whichever way the squad came, because frames do.
void Armies::formRanks(Side side, Point goal)
{
    const int forward = forwardOf(side);
    std::vector<int> squad = those(side, [&](int unit) { return m_troopers[unit].goal == goal; });
    std::ranges::sort(squad, {}, [&](int unit) {
        return std::tuple(m_troopers[unit].arm, forward * m_positions[unit].x, unit);
    });
    int depth = 0;
    int halfWidth = 0;
    for (auto first = squad.begin(); first != squad.end();) {
        const Arm arm = m_troopers[*first].arm;
        const auto isOther = [&](int unit) { return m_troopers[unit].arm != arm; };
        const auto length = static_cast<int>(std::min<std::ptrdiff_t>(
            std::find_if(first, squad.end(), isOther) - first, rankLength));
        if (first != squad.begin())
            depth += isOther(first[-1]) ? spacingOfKinds : fileSpacing;
        halfWidth = std::max(halfWidth, (length - 1) * fileSpacing / 2);
        for (int file = 0; file < length; ++file)
            m_troopers[*first++].post = {(2 * file + 1 - length) * fileSpacing / 2, depth};
    }
    const Point centre =
        insideTheField(goal, halfWidth + 2 * unitRadius, depth / 2 + 2 * unitRadius);
    for (const int unit : squad) {
        Point &post = m_troopers[unit].post;
        post = {centre.x + forward * post.x, centre.y + forward * (post.y - depth / 2)};
    }
}

// The nearest enemy in sight, or -1.
int Armies::foeOf(int unit) const
{
    const Trooper &trooper = m_troopers[unit];
    std::int64_t least = std::int64_t{sight} * sight + 1;
    int foe = -1;
    for (int other = 1 - unit % 2; trooper.deaf == 0 && other < count(); other += 2) {
        const std::int64_t distance = squaredDistance(m_positions[unit], m_positions[other]);
        if (distance < least && isAlive(other)
            && (trooper.rested == 0 || isWithin(m_positions[other], trooper.goal, leash))) {
            least = distance;
            foe = other;
        }
    }
    return foe;
}

Point Armies::stepOf(int unit)
{
    Trooper &trooper = m_troopers[unit];
    const Traits &traits = traitsOf(trooper.arm);
    const Point position = m_positions[unit];
    trooper.deaf = std::max(trooper.deaf - 1, 0);
    trooper.reload = std::max(trooper.reload - 1, 0);
    if (isWithin(position, trooper.post, fileSpacing))
        ++trooper.rested;

    const int foe = foeOf(unit);
    const Point aim = foe < 0 ? trooper.post : m_positions[foe];
    if (aim != position)
        trooper.heading = {aim.x - position.x, aim.y - position.y};
    if (foe < 0)
        return toward(position, aim, traits.speed);
    const bool isInRange = isWithin(position, aim, traits.range);
    if (isInRange && trooper.reload == 0)
        strike(unit, foe);
    // Those that fight make room for each other, so that each can be seen.
    Point next = isInRange ? position : toward(position, aim, traits.speed);
    for (int other = unit % 2; other < count(); other += 2) {
        if (other != unit && isAlive(other) && isWithin(position, m_positions[other], elbowRoom)) {
            const Point away = toward(position, m_positions[other], shove);
            next = {next.x + position.x - away.x, next.y + position.y - away.y};
        }
    }
    return next;
}

void Armies::strike(int unit, int foe)
{
    m_troopers[unit].reload = ticksPerBlow;
    m_blows.push_back({unit, foe, traitsOf(m_troopers[unit].arm).prey == m_troopers[foe].arm});
}

} // namespace tercet::lasso
