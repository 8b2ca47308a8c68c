#include "BannersScene.h"

namespace tercet::lasso {

BannersScene::BannersScene(BannersGame battle, Rival blue)
    : m_battle(std::move(battle)),
      m_blue(Side::Blue, blue, m_battle.hash()),
      m_orange(Side::Orange, m_battle.scenario().rival, ~m_battle.hash())
{
}

void BannersScene::tick()
{
    m_blue.act(m_battle);
    m_orange.act(m_battle);
    m_battle.tick();
}

std::optional<Point> BannersScene::send(std::vector<int> units, Point target)
{
    if (!m_battle.order(Side::Blue, std::move(units), target))
        return std::nullopt;
    return m_battle.armies()[m_battle.orders().back().units.front()].goal;
}

std::vector<int> BannersScene::kinAt(Point /*point*/, std::optional<int> unit) const
{
    constexpr int reach = 19 * unitRadius;
    const Armies &armies = m_battle.armies();
    return armies.those(Side::Blue, [&](int other) {
        return unit && armies[other].arm == armies[*unit].arm
               && isWithin(armies.positionOf(other), armies.positionOf(*unit), reach);
    });
}

BannersGame simulateBattle(std::uint64_t seed, Rival blue, Rival orange)
{
    Random random(seed);
    BannersScene engagement(BannersGame(randomBattle(random, orange)), blue);
    while (!engagement.isAtRest())
        engagement.tick();
    return engagement.battle();
}

} // namespace tercet::lasso
