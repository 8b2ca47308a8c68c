#include "GameCode.h"

#include <algorithm>
#include <iterator>

// docs/formats.md describes the layout.

namespace tercet {

namespace {

using Symbols = std::vector<int>;

// Crockford's base 32, which has no I, L, O or U to misread.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int symbolBits = 5;
constexpr int radix = 1 << symbolBits;
constexpr std::size_t lengthSymbols = 2;
constexpr std::size_t checkSymbols = 4;
constexpr std::size_t groupSize = 5;

// -1 for what is no symbol.
int symbolOf(char character)
{
    if (character == 'O')
        return 0;
    if (character == 'I' || character == 'L')
        return 1;
    const std::size_t place = alphabet.find(character);
    return place == std::string_view::npos ? -1 : static_cast<int>(place);
}

// A 20-bit CRC: it catches every error that lies within four symbols in a row.
Symbols checksum(const GameCode &code, std::span<const int> symbols)
{
    constexpr unsigned polynomial = 0x1C1ACF;
    unsigned crc = code.format.number + 256 * (code.version - 1);
    for (const int symbol : symbols) {
        crc ^= static_cast<unsigned>(symbol) << 15;
        for (int bit = 0; bit < symbolBits; ++bit)
            crc = (crc << 1) ^ ((crc >> 19) != 0 ? polynomial : 0);
    }
    Symbols check;
    for (int shift = 15; shift >= 0; shift -= symbolBits)
        check.push_back(static_cast<int>(crc >> shift) % radix);
    return check;
}

// Hides a secret word from a glance, and no more than that.
int maskAfter(const int previousSymbol, std::size_t place)
{
    return (previousSymbol * 7 + static_cast<int>(place) * 13 + 11) % radix;
}

// Capitals and digits only: chat apps wrap lines, and turn spaces and dashes into others.
std::string squeeze(std::string_view message)
{
    std::string text;
    for (const char character : message) {
        if (character >= 'a' && character <= 'z')
            text += static_cast<char>(character - 'a' + 'A');
        else if ((character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9'))
            text += character;
    }
    return text;
}

std::variant<GameCode, CodeError> decode(const CodeFormat &format, std::string_view text)
{
    const int given = text.empty() ? -1 : symbolOf(text.front());
    if (given < 1 || given > format.versions)
        return given > 1 && given <= 9 ? CodeError::NewerVersion : CodeError::NotFound;
    // "wordlist" is no code, though its L can be read as a 1.
    const auto refuse = [isDigit = text.front() <= '9'](CodeError error) {
        return isDigit ? error : CodeError::NotFound;
    };
    text.remove_prefix(1);

    if (text.size() < lengthSymbols)
        return refuse(CodeError::CutShort);
    if (symbolOf(text[0]) < 0 || symbolOf(text[1]) < 0)
        return refuse(CodeError::Mistyped);
    const std::size_t end =
        lengthSymbols + std::size_t{radix} * symbolOf(text[0]) + symbolOf(text[1]);
    if (text.size() < end + checkSymbols)
        return refuse(CodeError::CutShort);

    Symbols symbols(end + checkSymbols);
    std::ranges::transform(text.substr(0, symbols.size()), symbols.begin(), symbolOf);
    const std::span<const int> all(symbols);
    GameCode code{format, {}, given};
    if (std::ranges::min(symbols) < 0
        || !std::ranges::equal(checksum(code, all.first(end)), all.last(checkSymbols)))
        return refuse(CodeError::Mistyped);

    for (std::size_t place = lengthSymbols; place < end; ++place)
        code.puzzle.write(symbols[place] ^ maskAfter(symbols[place - 1], place), symbolBits);
    return code;
}

} // namespace

void Bits::write(unsigned value, int width)
{
    while (width-- > 0)
        m_bits.push_back(((value >> width) & 1U) != 0);
}

int Bits::read(int width)
{
    int value = 0;
    for (; width > 0; --width, ++m_position)
        value = 2 * value + (m_position < size() && m_bits[m_position] ? 1 : 0);
    return value;
}

bool Bits::isFullyRead() const
{
    return m_position <= size() && size() - m_position < symbolBits
           && std::find(m_bits.begin() + m_position, m_bits.end(), true) == m_bits.end();
}

std::string formatCode(GameCode code)
{
    const int length = (code.puzzle.size() + symbolBits - 1) / symbolBits;
    Symbols symbols{length / radix, length % radix};
    for (int count = 0; count < length; ++count)
        symbols.push_back(code.puzzle.read(symbolBits) ^ maskAfter(symbols.back(), symbols.size()));
    std::ranges::copy(checksum(code, symbols), std::back_inserter(symbols));

    std::string text(code.format.prefix);
    text += alphabet[code.version];
    for (std::size_t place = 0; place < symbols.size(); ++place) {
        if (place % groupSize == 0)
            text += '-';
        text += alphabet[symbols[place]];
    }
    return text;
}

std::variant<std::vector<GameCode>, CodeError>
findCodes(std::string_view message, std::span<const CodeFormat> formats, std::size_t most)
{
    if (message.size() > maxMessageBytes)
        return CodeError::TooLong;
    const std::string squeezed = squeeze(message);
    std::vector<GameCode> codes;
    // The errors are ordered by how much of a code was there.
    CodeError nearest = CodeError::NotFound;
    for (std::string_view text = squeezed; !text.empty() && codes.size() < most;
         text.remove_prefix(1)) {
        for (const CodeFormat &format : formats) {
            const std::string_view prefix = format.prefix;
            const auto matches = [](char a, char b) { return symbolOf(a) == symbolOf(b); };
            if (!std::ranges::equal(text.substr(0, prefix.size()), prefix, matches))
                continue;
            const auto decoded = decode(format, text.substr(prefix.size()));
            if (const auto *code = std::get_if<GameCode>(&decoded))
                codes.push_back(*code);
            else
                nearest = std::max(nearest, std::get<CodeError>(decoded));
        }
    }
    if (codes.empty())
        return nearest;
    return codes;
}

std::variant<GameCode, CodeError> findCode(std::string_view message,
                                           std::span<const CodeFormat> formats)
{
    const auto found = findCodes(message, formats, 1);
    if (const auto *error = std::get_if<CodeError>(&found))
        return *error;
    return std::get<0>(found).front();
}

} // namespace tercet
