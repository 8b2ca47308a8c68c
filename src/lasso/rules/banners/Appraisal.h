#pragma once

#include "BannersGame.h"

namespace tercet::lasso {

/// What a bot takes into account.
struct Insight
{
    bool seats = true;
    bool counters = true;
};

/// What the field is worth to one side: for each banner, the odds of holding it times what it would
/// pay. It uses only what the screen shows, which includes where every squad is going.
class Appraisal
{
public:
    Appraisal(const BannersGame &battle, Side side, Insight insight);

    /// For each banner, how much better the field would be with these units sent there, in
    /// thousandths of a point a second. The units are in order.
    std::vector<std::int64_t> gainsOf(const std::vector<int> &units) const;

private:
    /// By kind, with each unit weighed by how soon it can be there.
    struct Force
    {
        std::array<std::int64_t, 3> health{};
        std::array<std::int64_t, 3> heads{};
        std::int64_t pay = 0;

        void add(const Trooper &trooper, std::int64_t share);
        std::int64_t size() const { return heads[0] + heads[1] + heads[2]; }
        std::int64_t stamina() const { return health[0] + health[1] + health[2]; }
    };

    struct Front
    {
        Banner banner;
        /// For each unit of either side, what it counts for here.
        std::vector<std::int64_t> shares = {};
        /// The units that are bound for it.
        std::vector<int> own = {};
        Force enemy = {};
        /// Of the enemy, how many are bound for it, and not merely near.
        std::int64_t atStake = 0;
        std::int64_t worth = 0;
    };

    Force forceOf(const Front &front, const std::vector<int> &units) const;
    std::int64_t strengthOf(const Force &force, const Force &enemy) const;
    std::int64_t worthOf(const Front &front, const std::vector<int> &own) const;

    const Armies &m_armies;
    Side m_side;
    Insight m_insight;
    std::vector<Front> m_fronts;
};

} // namespace tercet::lasso
