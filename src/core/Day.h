#pragma once

#include "GameCode.h"
#include "Random.h"

namespace tercet {

/// A calendar date with no time zone: the number of days since 1970-01-01.
using Day = int;

/// 2026-12-01, where the schedules of daily puzzles begin.
inline constexpr Day firstDaily = 20788;

/// The remainder from 0 to period - 1, also of a negative number.
inline int wrapped(int value, int period)
{
    return (value % period + period) % period;
}

/// A day's place in a schedule that starts again when it runs out.
inline int scheduleIndex(Day day, std::ptrdiff_t length)
{
    return wrapped(day - firstDaily, static_cast<int>(length));
}

/// 0 on Monday to 6 on Sunday.
inline int weekdayOf(Day day)
{
    constexpr int thursday = 3;
    return wrapped(day + thursday, 7);
}

/// Each game has a sequence of its own, by the number of its codes.
inline Random dailyRandom(const CodeFormat &game, Day day)
{
    const std::uint64_t key =
        std::uint64_t{game.number - 1} << 32 | static_cast<std::uint32_t>(day);
    return Random(Random(key).next());
}

} // namespace tercet
