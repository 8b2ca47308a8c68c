#include "Appraisal.h"

#include <functional>
#include <iterator>
#include <numeric>

namespace tercet::lasso {

namespace {

// Shares are in thousandths.
constexpr std::int64_t perMille = 1000;
// A unit counts for less the later it arrives, and for nothing after this.
constexpr int horizon = 40 * ticksPerSecond;
// Enemies that are bound elsewhere may yet come, if they are this near.
constexpr int threatReach = 30;
constexpr int threatShare = 280;
// What a unit that is lost or felled weighs, against a point a second.
constexpr int unitWorth = 80;
// An order stops a unit fighting for a while, or wastes the way that it has come.
constexpr int costOfBreakingOff = 1200;
constexpr int costOfTurning = 80;
// In percent: for striking from afar, and for being there first.
constexpr int bowBonus = 140;
constexpr int standBonus = 220;

} // namespace

void Appraisal::Force::add(const Trooper &trooper, std::int64_t share)
{
    health.at(static_cast<int>(trooper.arm)) += trooper.health * share / perMille;
    heads.at(static_cast<int>(trooper.arm)) += share;
}

Appraisal::Appraisal(const BannersGame &battle, Side side, Insight insight)
    : m_armies(battle.armies()), m_side(side), m_insight(insight)
{
    for (const Banner &banner : battle.banners()) {
        Front front{banner};
        std::vector<int> distances;
        for (int unit = 0; unit < m_armies.count(); ++unit) {
            distances.push_back(
                squareRoot(squaredDistance(m_armies.positionOf(unit), banner.centre)));
            const int ticks =
                std::max(distances.back() - bannerRadius, 0) / traitsOf(m_armies[unit].arm).speed;
            front.shares.push_back(perMille * std::max(horizon - ticks, 0) / horizon);
        }
        const auto isBound = [&](int unit) {
            return isWithin(m_armies[unit].goal, banner.centre, std::int64_t{2} * bannerRadius);
        };
        front.own = m_armies.those(side, isBound);
        front.enemy = forceOf(front, m_armies.those(opposite(side), isBound));
        front.atStake = front.enemy.size();
        for (const int unit : m_armies.those(opposite(side), std::not_fn(isBound)))
            front.enemy.add(m_armies[unit],
                            threatShare * std::max(threatReach - distances[unit] / unitRadius, 0)
                                / threatReach);
        front.worth = worthOf(front, front.own);
        m_fronts.push_back(std::move(front));
    }
}

std::vector<std::int64_t> Appraisal::gainsOf(const std::vector<int> &units) const
{
    std::vector<std::int64_t> gains;
    std::int64_t ofLeaving = 0;
    for (const int unit : units) {
        if (m_armies[unit].reload > 0)
            ofLeaving -= costOfBreakingOff;
        else if (m_armies[unit].rested == 0)
            ofLeaving -= costOfTurning;
    }
    std::vector<int> own;
    for (const Front &front : m_fronts) {
        own.clear();
        std::ranges::set_difference(front.own, units, std::back_inserter(own));
        const std::int64_t without =
            own.size() < front.own.size() ? worthOf(front, own) : front.worth;
        own.insert(own.end(), units.begin(), units.end());
        gains.push_back(worthOf(front, own) - without);
        ofLeaving += without - front.worth;
    }
    for (std::int64_t &gain : gains)
        gain += ofLeaving;
    return gains;
}

Appraisal::Force Appraisal::forceOf(const Front &front, const std::vector<int> &units) const
{
    Force force;
    std::int64_t first = 0;
    // The soonest for each seat. To one who cannot tell kinds apart, three units fill one.
    const int fits = m_insight.seats ? 1 : static_cast<int>(allArms.size());
    std::array<std::int64_t, seatCount * allArms.size()> places{};
    const std::span<std::int64_t> seats =
        std::span(places).first(static_cast<std::size_t>(seatCount) * fits);
    for (const int unit : units) {
        const std::int64_t share = front.shares[unit];
        force.add(m_armies[unit], share);
        first = std::max(first, share);
        if (!m_insight.seats || m_armies[unit].arm == front.banner.seat) {
            std::int64_t &latest = *std::ranges::min_element(seats);
            latest = std::max(latest, share);
        }
    }
    force.pay = first + std::accumulate(seats.begin(), seats.end(), std::int64_t{0}) / fits;
    if (!units.empty() && front.banner.owner != sideOf(units.front()))
        force.pay -= force.pay * ticksToCapture / horizon;
    return force;
}

// As Lanchester has it: what a force can take, times what it deals.
std::int64_t Appraisal::strengthOf(const Force &force, const Force &enemy) const
{
    std::int64_t damage = 0;
    for (const Arm arm : allArms) {
        const Traits &traits = traitsOf(arm);
        const std::int64_t prey = m_insight.counters
                                      ? perMille * enemy.health.at(static_cast<int>(traits.prey))
                                            / std::max<std::int64_t>(enemy.stamina(), 1)
                                      : perMille / 3;
        damage += force.heads.at(static_cast<int>(arm)) * traits.damage
                  * (arm == Arm::Bow ? bowBonus : 100) * (perMille + (preyFactor - 1) * prey);
    }
    return force.stamina() * (damage / (100 * perMille * perMille));
}

std::int64_t Appraisal::worthOf(const Front &front, const std::vector<int> &own) const
{
    const auto coverOf = [&](Side side) {
        return front.banner.isManned && front.banner.owner == side ? standBonus : 100;
    };
    const Force ours = forceOf(front, own);
    const std::int64_t strength = strengthOf(ours, front.enemy) * coverOf(m_side);
    const std::int64_t against = strengthOf(front.enemy, ours) * coverOf(opposite(m_side));
    const std::int64_t odds = perMille * strength / std::max<std::int64_t>(strength + against, 1);
    const std::int64_t won = ours.pay + front.atStake * unitWorth / perMille;
    const std::int64_t lost =
        front.enemy.pay + (front.atStake > 0 ? ours.size() * unitWorth / perMille : 0);
    return (odds * won - (perMille - odds) * lost) / perMille;
}

} // namespace tercet::lasso
