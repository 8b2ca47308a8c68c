#pragma once

#include "Random.h"

#include <initializer_list>

namespace tercet::lasso {

/// Sums up a game's state, the same on every platform.
struct Digest
{
    std::uint64_t sum = 0;

    void mix(std::initializer_list<int> values)
    {
        for (const int value : values)
            sum = Random(sum ^ static_cast<std::uint32_t>(value)).next();
    }
};

} // namespace tercet::lasso
