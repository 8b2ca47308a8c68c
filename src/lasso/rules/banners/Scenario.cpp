#include "Scenario.h"

#include "Map.h"
#include "Missions.h"

#include <algorithm>

namespace tercet::lasso {

namespace {

constexpr int unitsOfAKind = 8;

bool isPlayable(const Scenario &match)
{
    constexpr int border = 9 * unitRadius;
    return std::ranges::all_of(match.banners, [&](const BannerSite &banner) {
        const auto crowds = [&](const BannerSite &other) {
            return &other != &banner
                   && isWithin(other.centre, banner.centre, std::int64_t{21} * unitRadius);
        };
        return std::min(banner.centre.x, banner.centre.y) >= border
               && !isWithin(banner.centre, homeOf(Side::Blue),
                            homeRadius + bannerRadius + unitRadius)
               && std::ranges::none_of(match.banners, crowds);
    });
}

} // namespace

Scenario matchOf(const std::array<BannerSite, 2> &halves, Arm middleSeat, Rival rival)
{
    Scenario match{.rival = rival};
    for (const BannerSite &half : halves) {
        match.banners.push_back(half);
        match.banners.push_back(
            {{battleField.width - half.centre.x, battleField.height - half.centre.y}, half.seat});
    }
    match.banners.push_back({{battleField.width / 2, battleField.height / 2}, middleSeat});
    for (const Side side : {Side::Blue, Side::Orange})
        match.squads.push_back({side, homeOf(side), {unitsOfAKind, unitsOfAKind, unitsOfAKind}});
    return match;
}

Scenario randomBattle(Random &random, Rival rival)
{
    std::vector<Arm> seats(allArms.begin(), allArms.end());
    random.shuffle(seats);
    while (true) {
        std::array<BannerSite, 2> halves;
        for (std::size_t half = 0; half < halves.size(); ++half) {
            const int x = random.between(9, 63);
            halves.at(half) = {fieldPoint(x, random.between(46, 72)), seats[half]};
        }
        if (Scenario match = matchOf(halves, seats.back(), rival); isPlayable(match))
            return match;
    }
}

Scenario dailyBattle(Day day)
{
    Random random = dailyRandom(codeFormat, day);
    return randomBattle(random, Rival::Normal);
}

std::string codeOf(const Scenario &scenario)
{
    Bits bits;
    bits.write(scenario.mission, 5);
    if (scenario.mission == 0) {
        bits.write(static_cast<unsigned>(scenario.rival), 2);
        for (const BannerSite &half : {scenario.banners[0], scenario.banners[2]}) {
            bits.write(half.centre.x / unitRadius, 7);
            bits.write(half.centre.y / unitRadius, 7);
            bits.write(static_cast<unsigned>(half.seat), 2);
        }
        bits.write(static_cast<unsigned>(scenario.banners.back().seat), 2);
    }
    return formatCode({codeFormat, bits, bannersVersion});
}

std::optional<Scenario> scenarioFrom(Bits bits)
{
    if (const int number = bits.read(5); number > 0)
        return number <= missionCount && bits.isFullyRead() ? std::optional(mission(number))
                                                            : std::nullopt;
    const auto rival = static_cast<Rival>(bits.read(2));
    std::array<BannerSite, 2> halves;
    for (BannerSite &half : halves) {
        const int x = bits.read(7);
        half.centre = fieldPoint(x, bits.read(7));
        half.seat = static_cast<Arm>(bits.read(2));
    }
    const Scenario match = matchOf(halves, static_cast<Arm>(bits.read(2)), rival);
    const bool isValid =
        bits.isFullyRead() && isPlayable(match)
        && std::ranges::max(match.banners, {}, &BannerSite::seat).seat <= Arm::Dart;
    return isValid ? std::optional(match) : std::nullopt;
}

} // namespace tercet::lasso
