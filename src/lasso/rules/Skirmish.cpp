#include "Skirmish.h"

namespace tercet::lasso {

Skirmish::Skirmish(Match match, Opponent blue)
    : m_match(std::move(match)),
      m_blue(Side::Blue, blue, m_match.hash()),
      m_orange(Side::Orange, m_match.map().opponent, ~m_match.hash())
{
}

void Skirmish::tick()
{
    m_blue.act(m_match);
    m_orange.act(m_match);
    m_match.tick();
}

std::optional<Point> Skirmish::send(std::vector<int> units, Point target)
{
    const std::optional<int> outpost = m_match.outpostAt(target);
    if (m_match.isOver() || !outpost)
        return std::nullopt;
    m_match.order(Side::Blue, units, *outpost);
    return m_match.centreOf(*outpost);
}

Match simulate(std::uint64_t seed, Opponent blue, Opponent orange)
{
    Random random(seed);
    Skirmish skirmish(Match(randomMap(random, orange)), blue);
    while (!skirmish.isAtRest())
        skirmish.tick();
    return skirmish.match();
}

} // namespace tercet::lasso
