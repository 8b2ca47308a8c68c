#include "Counsel.h"

namespace tercet::lasso {

static std::vector<int> boundFor(const BannersGame &battle, const Banner &banner, Side side)
{
    return battle.armies().those(
        side, [&](int unit) { return battle.armies()[unit].goal == banner.centre; });
}

std::optional<Arm> outmatchedArm(const BannersGame &battle)
{
    const auto armOf = [&](int unit) { return battle.armies()[unit].arm; };
    for (const Banner &banner : battle.banners()) {
        const std::vector<int> own = boundFor(battle, banner, Side::Blue);
        const std::vector<int> enemies = boundFor(battle, banner, Side::Orange);
        for (const Arm hunter : allArms) {
            const auto hunted = std::ranges::count(own, traitsOf(hunter).prey, armOf);
            if (2 * hunted > std::ssize(own)
                && 2 * std::ranges::count(enemies, hunter, armOf) >= hunted)
                return traitsOf(hunter).prey;
        }
    }
    return std::nullopt;
}

int spareUnits(const BannersGame &battle)
{
    int spare = 0;
    for (const Banner &banner : battle.banners()) {
        if (banner.isManned && banner.owner == Side::Blue
            && boundFor(battle, banner, Side::Orange).empty())
            spare += std::max(static_cast<int>(boundFor(battle, banner, Side::Blue).size())
                                  - std::max(banner.seated, 1),
                              0);
    }
    return spare;
}

} // namespace tercet::lasso
