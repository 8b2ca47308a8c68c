#pragma once

#include "BannersGame.h"

namespace tercet::lasso {

// What a beginner on blue's side should be told while it can still be mended.

/// A kind that makes up most of a squad, bound for a banner with at least half as many of its
/// hunters.
std::optional<Arm> outmatchedArm(const BannersGame &battle);
/// Units at banners that no enemy is bound for, beyond those in its seats.
int spareUnits(const BannersGame &battle);

} // namespace tercet::lasso
