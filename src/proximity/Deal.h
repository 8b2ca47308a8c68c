#pragma once

#include "Board.h"
#include "Random.h"

namespace tercet::proximity {

/// A board drawn evenly from all that can be won and are not won yet. At 10 by 10 that is every
/// board but the two uniform ones.
Board dealRandom(Shape shape, Random &random);

} // namespace tercet::proximity
