#include "BannersGame.h"

#include "Digest.h"

namespace tercet::lasso {

namespace {

constexpr int mostReturning = 7;
// Squads that would stand nearer to each other than this become one.
constexpr int joiningDistance = 6 * unitRadius;
constexpr int cartSpeedPerSeat = 4;

} // namespace

BannersGame::BannersGame(Scenario scenario)
    : m_scenario(std::move(scenario)), m_armies(m_scenario.squads), m_tick(m_scenario.firstTick)
{
    for (const BannerSite &site : m_scenario.banners)
        m_banners.push_back({site.centre, site.seat, site.owner});
    m_tallies[1].points = m_scenario.rivalsPoints;
    bringIn();
    for (Banner &banner : m_banners)
        contest(banner);
}

std::optional<int> BannersGame::bannerAt(Point point) const
{
    const auto found = std::ranges::find_if(m_banners, [point](const Banner &banner) {
        return isWithin(banner.centre, point, bannerRadius + unitRadius);
    });
    return found == m_banners.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - m_banners.begin()));
}

Point BannersGame::goalFor(Side side, Point target, const std::vector<int> &units) const
{
    if (const std::optional<int> banner = bannerAt(target))
        return m_banners[*banner].centre;
    const std::vector<int> near = m_armies.those(side, [&](int unit) {
        return isWithin(m_armies[unit].goal, target, joiningDistance)
               && std::ranges::count(units, unit) == 0;
    });
    return near.empty() ? target : m_armies[near.front()].goal;
}

bool BannersGame::takesOrders(Side side) const
{
    return !m_isOver
           && (side == Side::Orange || m_scenario.mostOrders == 0
               || tallyOf(side).orders < m_scenario.mostOrders);
}

bool BannersGame::hasLostABanner() const
{
    return !std::ranges::equal(m_scenario.banners, m_banners,
                               [](const BannerSite &site, const Banner &banner) {
                                   return site.owner != Side::Blue || banner.owner == Side::Blue;
                               });
}

std::array<bool, 3> BannersGame::stars() const
{
    const Tally &own = tallyOf(Side::Blue);
    const auto isDone = [&](const StarGoal &goal) {
        const std::array figures{(m_tick - m_scenario.firstTick) / ticksPerSecond, own.orders,
                                 own.fallen, own.points - tallyOf(Side::Orange).points};
        const int figure = figures.at(goal.measure);
        return m_winner == Side::Blue
               && (goal.measure == StarGoal::Lead ? figure >= goal.limit : figure <= goal.limit);
    };
    return {m_winner == Side::Blue, isDone(m_scenario.starGoals[0]),
            isDone(m_scenario.starGoals[1])};
}

std::uint64_t BannersGame::hash() const
{
    Digest digest;
    digest.mix({m_tick, m_tallies[0].points, m_tallies[1].points});
    for (const Banner &banner : m_banners)
        digest.mix(
            {banner.centre.x, banner.centre.y, static_cast<int>(banner.owner), banner.taking});
    for (int unit = 0; unit < m_armies.count(); ++unit)
        digest.mix(
            {m_armies.positionOf(unit).x, m_armies.positionOf(unit).y, m_armies[unit].health});
    return digest.sum;
}

bool BannersGame::order(Side side, std::vector<int> units, Point target)
{
    std::erase_if(units, [&](int unit) {
        return unit < 0 || unit >= m_armies.count() || sideOf(unit) != side
               || !m_armies.isAlive(unit);
    });
    if (units.empty() || !takesOrders(side))
        return false;
    target = {std::clamp(target.x, 0, battleField.width),
              std::clamp(target.y, 0, battleField.height)};
    ++m_tallies.at(indexOf(side)).orders;
    m_armies.send(units, goalFor(side, target, units));
    m_orders.push_back({m_tick, std::move(units), target});
    return true;
}

void BannersGame::giveUp()
{
    if (m_isOver)
        return;
    m_isOver = m_gaveUp = true;
    m_winner = Side::Orange;
}

void BannersGame::tick()
{
    if (m_isOver)
        return;
    ++m_tick;
    // Before the fight, so that a unit that falls is gone for at least one tick.
    bringIn();
    m_armies.tick();
    for (const int unit : m_armies.fallen()) {
        ++m_tallies.at(indexOf(sideOf(unit))).fallen;
        m_waiting.at(indexOf(sideOf(unit))).push_back(unit);
    }
    const bool reseats = m_scenario.ticksPerSeating > 0 && m_tick % m_scenario.ticksPerSeating == 0;
    for (Banner &banner : m_banners) {
        if (reseats)
            banner.seat = traitsOf(banner.seat).prey;
        contest(banner);
    }
    if (m_scenario.goal == Scenario::Escort && m_banners[0].owner == Side::Blue) {
        Point &cart = m_banners[0].centre;
        const Point next =
            toward(cart, m_scenario.destination, cartSpeedPerSeat * m_banners[0].seated);
        m_armies.shift(std::exchange(cart, next), next);
    }
    if (m_tick % ticksPerSecond == 0)
        pay();
    const std::optional<Side> end = verdict();
    m_isOver = end.has_value();
    m_winner = end.value_or(Side::Neither);
}

void BannersGame::bringIn()
{
    for (int place = 0; const Squad &squad : m_scenario.squads) {
        std::vector<int> units;
        const bool isDue = m_tick == m_scenario.firstTick + squad.enters * ticksPerSecond;
        for (int unit = 0; isDue && unit < m_armies.count(); ++unit) {
            if (m_armies[unit].squad == place)
                units.push_back(unit);
        }
        m_armies.enter(units, squad.place);
        ++place;
    }
    if (!m_scenario.hasReturns() || m_tick % ticksPerReturn != 0)
        return;
    for (const Side side : {Side::Blue, Side::Orange}) {
        std::vector<int> &waiting = m_waiting.at(indexOf(side));
        const auto end =
            waiting.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting), mostReturning);
        m_armies.enter({waiting.begin(), end}, homeOf(side));
        waiting.erase(waiting.begin(), end);
    }
}

void BannersGame::contest(Banner &banner)
{
    std::array<int, 3> present{};
    std::array<int, 3> fitting{};
    for (int unit = 0; unit < m_armies.count(); ++unit) {
        if (m_armies.isAlive(unit)
            && isWithin(m_armies.positionOf(unit), banner.centre, bannerRadius)) {
            ++present.at(unit % 2);
            fitting.at(unit % 2) += m_armies[unit].arm == banner.seat ? 1 : 0;
        }
    }
    const Side visitor = present[0] > 0 ? Side::Blue : Side::Orange;
    const bool isAlone = (present[0] > 0) != (present[1] > 0);
    if (isAlone && visitor != banner.owner)
        banner.taking = std::exchange(banner.taker, visitor) == visitor ? banner.taking + 1 : 1;
    else
        banner.taking = std::max(banner.taking - 1, 0);
    if (banner.taking >= ticksToCapture) {
        banner.owner = visitor;
        banner.taking = 0;
    }
    banner.isManned = present.at(indexOf(banner.owner)) > 0;
    banner.seated = std::min(fitting.at(indexOf(banner.owner)), seatCount);
}

void BannersGame::pay()
{
    const int factor = std::min(m_tick - 1, battleTicks - 1) / ticksPerAct + 1;
    for (const Banner &banner : m_banners) {
        if (banner.isManned) {
            m_tallies.at(indexOf(banner.owner)).points += factor * banner.pay();
            m_tallies.at(indexOf(banner.owner)).pointsFromSeats += factor * banner.seated;
        }
    }
    m_leads.push_back(m_tallies[0].points - m_tallies[1].points);
}

std::optional<Side> BannersGame::verdict() const
{
    const bool isLate = m_tick >= m_scenario.lastTick;
    const auto countOf = [this](Side side, const auto &test) {
        return std::ssize(m_armies.those(side, test));
    };
    bool isWon = false;
    bool isLost = !m_scenario.hasReturns()
                  && std::ssize(m_armies.all(Side::Blue)) < std::max(m_scenario.quota, 1);
    switch (m_scenario.goal) {
    case Scenario::Outscore:
        if (isLate && m_tallies[0].points == m_tallies[1].points)
            return Side::Neither;
        isWon = isLate && m_tallies[0].points > m_tallies[1].points;
        break;
    case Scenario::FillSeats:
        isWon = std::ranges::all_of(m_banners, [](const Banner &banner) {
            return banner.owner == Side::Blue && banner.seated == seatCount;
        });
        // With too few of a kind left, there is no sense in waiting for the clock.
        isLost = std::ranges::any_of(allArms, [&](Arm arm) {
            return countOf(Side::Blue, [&](int unit) { return m_armies[unit].arm == arm; })
                   < seatCount * std::ranges::count(m_banners, arm, &Banner::seat);
        });
        break;
    case Scenario::FellBows:
        isWon =
            countOf(Side::Orange, [this](int unit) { return m_armies[unit].arm == Arm::Bow; }) == 0;
        break;
    case Scenario::GetHome:
        isWon =
            countOf(Side::Blue,
                    [this](int unit) {
                        return isWithin(m_armies.positionOf(unit), homeOf(Side::Blue), homeRadius);
                    })
            >= m_scenario.quota;
        break;
    case Scenario::Escort:
    case Scenario::Hold:
        isWon =
            !isLost
            && (m_scenario.goal == Scenario::Hold ? isLate
                                                  : m_banners[0].centre == m_scenario.destination);
        break;
    }
    if (hasLostABanner())
        return Side::Orange;
    if (isWon)
        return Side::Blue;
    return isLost || isLate ? std::optional(Side::Orange) : std::nullopt;
}

} // namespace tercet::lasso
