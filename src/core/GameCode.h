#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tercet {

enum class Game : std::uint8_t { Proximity, Words, Lasso };

inline constexpr std::array allGames{Game::Proximity, Game::Words, Game::Lasso};

/// "proximity", "words" or "lasso", as in file names and on the command line.
std::string_view nameOf(Game game);

/// A puzzle as a row of bits. Each game packs its own.
class Bits
{
public:
    void write(unsigned value, int width);
    /// Reading past the end gives zeros, and isFullyRead() is false from then on.
    int read(int width);
    /// All was read but the zeros that fill a code's last character.
    bool isFullyRead() const;
    int size() const { return static_cast<int>(m_bits.size()); }

private:
    std::vector<bool> m_bits;
    int m_position = 0;
};

struct GameCode
{
    Game game = Game::Proximity;
    Bits puzzle;
};

enum class CodeError : std::uint8_t {
    NotFound,
    TooLong,
    NewerVersion,
    CutShort,
    Mistyped,
    Unplayable
};

inline constexpr std::size_t maxMessageBytes = std::size_t{64} * 1024;

std::string formatCode(GameCode code);
/// Finds the first sound code in a UTF-8 message. Case, spaces and dashes do not matter.
std::variant<GameCode, CodeError> findCode(std::string_view message);

} // namespace tercet
