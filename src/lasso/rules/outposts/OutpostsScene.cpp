#include "OutpostsScene.h"

namespace tercet::lasso {

OutpostsScene::OutpostsScene(OutpostsGame match, Opponent blue)
    : m_match(std::move(match)),
      m_blue(Side::Blue, blue, m_match.hash()),
      m_orange(Side::Orange, m_match.map().opponent, ~m_match.hash())
{
}

void OutpostsScene::tick()
{
    m_blue.act(m_match);
    m_orange.act(m_match);
    m_match.tick();
}

std::optional<Point> OutpostsScene::send(std::vector<int> units, Point target)
{
    const std::optional<int> outpost = m_match.outpostAt(target);
    if (m_match.isOver() || !outpost)
        return std::nullopt;
    m_match.order(Side::Blue, units, *outpost);
    return m_match.centreOf(*outpost);
}

std::vector<int> OutpostsScene::kinAt(Point point, std::optional<int> /*unit*/) const
{
    const std::optional<int> outpost = m_match.outpostAt(point);
    const bool isOwn = outpost && m_match.state().outposts[*outpost].owner == Side::Blue;
    return isOwn ? m_match.guardsOf(*outpost) : std::vector<int>();
}

std::vector<int> OutpostsScene::garrisonAt(Point point) const
{
    const std::optional<int> outpost = m_match.outpostAt(point);
    const bool isOnIt =
        outpost && isWithin(point, m_match.centreOf(*outpost), outpostRadius + unitRadius);
    return isOnIt ? kinAt(point, {}) : std::vector<int>();
}

OutpostsGame simulate(std::uint64_t seed, Opponent blue, Opponent orange)
{
    Random random(seed);
    OutpostsScene scene(OutpostsGame(randomMap(random, orange)), blue);
    while (!scene.isAtRest())
        scene.tick();
    return scene.match();
}

} // namespace tercet::lasso
