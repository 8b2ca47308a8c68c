#include "Random.h"

#include <cassert>

namespace tercet {

std::uint64_t Random::next()
{
    m_state += 0x9E3779B97F4A7C15ULL;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBULL;
    return mixed ^ (mixed >> 31);
}

bool Random::coin()
{
    return (next() >> 63) != 0;
}

int Random::below(int bound)
{
    assert(bound > 0);
    const auto range = static_cast<std::uint64_t>(bound);
    // Dropping the lowest 2^64 mod range values leaves a whole number of each remainder.
    const std::uint64_t uneven = (0 - range) % range;
    std::uint64_t value = next();
    while (value < uneven)
        value = next();
    return static_cast<int>(value % range);
}

int Random::between(int low, int high)
{
    return low + below(high - low + 1);
}

} // namespace tercet
