#pragma once

#include "Hint.h"

#include <optional>

namespace tercet::proximity {

inline constexpr int levelCount = 80;
inline constexpr int chapterLength = 10;

/// Counted from 1. Stars are stored by this number, so a level must never change.
Puzzle puzzleLevel(int level);
/// The hint that a level gives for free, where the next step needs the idea that it brings in.
std::optional<Hint> lessonFor(int level, const PuzzleGame &game);

} // namespace tercet::proximity
