#pragma once

#include "Day.h"
#include "Generator.h"

namespace tercet::proximity {

/// 2027-01-04. From this Monday on, each weekday has its own kind of puzzle.
inline constexpr Day firstVariedWeek = firstDaily + 34;

/// It rises from Monday to Sunday.
Recipe dailyRecipe(Day day);
/// It must never change, so neither may what the generator makes of a seed.
Puzzle dailyPuzzle(Day day);

} // namespace tercet::proximity
