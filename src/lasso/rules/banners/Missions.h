#pragma once

#include "Scenario.h"

namespace tercet::lasso {

inline constexpr int missionCount = 15;

/// Counted from 1. Stars and codes go by this number.
Scenario mission(int number);

} // namespace tercet::lasso
