#pragma once

#include "Board.h"
#include "Day.h"

namespace tercet::proximity {

/// A board drawn evenly from all that can be won and are not won yet. At 10 by 10 that is every
/// board but the two uniform ones.
Board dealRandom(Shape shape, Random &random);

/// From 4 by 4 on Monday to 10 by 10 on Sunday, with the corner rule. It must never change.
Board dealDaily(Day day);

} // namespace tercet::proximity
