#include "Map.h"

#include <algorithm>

namespace tercet::lasso {

namespace {

constexpr int fewestSites = 7;
constexpr int mostSites = 13;
constexpr int borderSteps = 14;
constexpr int leastApart = 27 * mapStep;
constexpr Point middle{mapSize.width / 2, mapSize.height / 2};

void addPair(Map &map, int column, int row, int cost)
{
    const Point centre{column * mapStep, row * mapStep};
    map.sites.push_back({centre, cost});
    map.sites.push_back({{mapSize.width - centre.x, mapSize.height - centre.y}, cost});
}

bool isSound(const Map &map)
{
    for (std::size_t site = 0; site < map.sites.size(); ++site) {
        const auto &[centre, cost] = map.sites[site];
        const auto crowds = [&map, site](const Site &other) {
            return &other != &map.sites[site]
                   && squaredDistance(other.centre, map.sites[site].centre)
                          < std::int64_t{leastApart} * leastApart;
        };
        if (std::min(centre.x, centre.y) < borderSteps * mapStep || (cost == 0) != (site < 2)
            || std::ranges::any_of(map.sites, crowds))
            return false;
    }
    return true;
}

Map mapOf(int sites, Random &random, Opponent opponent)
{
    constexpr int columns = mapSize.width / mapStep - borderSteps;
    constexpr int rows = mapSize.height / mapStep - borderSteps;
    constexpr int triesBeforeStartingOver = 100;
    Map map{{}, opponent};
    for (int tries = 0; std::ssize(map.sites) < sites; ++tries) {
        if (tries % triesBeforeStartingOver == 0)
            map.sites.clear();
        Map grown = map;
        const bool isHome = map.sites.empty();
        const int column = random.between(borderSteps, columns);
        const int row = random.between(isHome ? rows - 12 : borderSteps, rows);
        const int cost = isHome ? 0 : random.between(6, 20);
        addPair(grown, column, row, cost);
        Map whole = grown;
        if (sites % 2 == 1)
            whole.sites.push_back({middle, 25});
        if (isSound(whole))
            map = std::ssize(whole.sites) == sites ? whole : grown;
    }
    return map;
}

} // namespace

Map randomMap(Random &random, Opponent opponent)
{
    return mapOf(random.between(fewestSites, mostSites), random, opponent);
}

Map dailyMap(Day day)
{
    Random random = dailyRandom(codeFormat, day);
    return randomMap(random, Opponent::Normal);
}

Map campaignMap(int level)
{
    if (level == 1) {
        Map lesson{{}, Opponent::Idle};
        addPair(lesson, 53, 128, 0);
        addPair(lesson, 22, 104, 5);
        addPair(lesson, 84, 100, 8);
        lesson.sites.push_back({middle, 10});
        return lesson;
    }
    // Players keep stars by level, so a level never changes.
    constexpr std::array<int, campaignLength - 1> sites{7, 8, 9, 7, 9, 10, 12, 13, 8, 11, 13};
    const Opponent fromNormal = level <= 9 ? Opponent::Normal : Opponent::Hard;
    Random random(level);
    return mapOf(sites.at(level - 2), random, level <= 4 ? Opponent::Easy : fromNormal);
}

std::string codeOf(const Map &map)
{
    Bits bits;
    bits.write(static_cast<unsigned>(map.opponent), 3);
    bits.write(static_cast<unsigned>(map.sites.size()), 4);
    for (std::size_t site = 0; site < map.sites.size(); site += 2) {
        bits.write(map.sites[site].cost, 6);
        if (site + 1 < map.sites.size()) {
            bits.write(map.sites[site].centre.x / mapStep, 7);
            bits.write(map.sites[site].centre.y / mapStep, 8);
        }
    }
    return formatCode({codeFormat, bits});
}

std::optional<Map> mapFrom(Bits bits)
{
    Map map{{}, static_cast<Opponent>(bits.read(3))};
    const int sites = bits.read(4);
    for (int site = 0; site < sites; site += 2) {
        const int cost = bits.read(6);
        if (site + 1 == sites) {
            map.sites.push_back({middle, cost});
        } else {
            const int column = bits.read(7);
            addPair(map, column, bits.read(8), cost);
        }
    }
    const bool isValid = bits.isFullyRead() && map.opponent <= Opponent::Hard
                         && sites >= fewestSites && sites <= mostSites && isSound(map);
    return isValid ? std::optional(map) : std::nullopt;
}

} // namespace tercet::lasso
