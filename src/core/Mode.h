#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace tercet {

/// One way to play a game: a row of that game's table. Elsewhere a mode is the number of its row.
struct Mode
{
    /// Where its puzzles come from. The shell opens the first mode of Daily, Code and Replay.
    enum Source : std::uint8_t { Dealt, Levels, Daily, Code, Replay };

    /// As it is saved.
    std::string_view name = {};
    Source source = Dealt;
    /// Modes that share a slot replace each other's games. A mode without one is never saved.
    std::string_view slot = {};
    int levels = 0;
    /// Whether a finished game leaves a result.
    bool counts = true;
    /// If not, its results are left out of the share of wins.
    bool canBeLost = true;
    /// Only where the player can neither choose an easy puzzle nor know it already.
    bool setsBests = false;
    /// Its slot is one for each code, so that no such game pushes out another.
    bool slotForEachCode = false;
};

using Modes = std::span<const Mode>;

template <typename Value>
std::optional<int> findMode(Modes modes, Value Mode::*column, const Value &value)
{
    const auto found = std::ranges::find(modes, value, column);
    return found == modes.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - modes.begin()));
}

inline std::optional<int> modeNamed(Modes modes, std::string_view name)
{
    return findMode(modes, &Mode::name, name);
}

inline std::optional<int> modeFrom(Modes modes, Mode::Source source)
{
    return findMode(modes, &Mode::source, source);
}

} // namespace tercet
