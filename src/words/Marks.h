#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace tercet::words {

/// Ordered by how much it tells, so the best mark of a letter is the greatest.
enum class Mark : std::uint8_t { None, Absent, Elsewhere, Correct };

using Marks = std::vector<Mark>;

/// The Classic rule: a misplaced letter is Elsewhere whenever the secret has it, however often it
/// was matched already. Both words have the same length.
Marks markClassic(std::string_view secret, std::string_view guess);

} // namespace tercet::words
