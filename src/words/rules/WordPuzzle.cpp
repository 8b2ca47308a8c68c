#include "WordPuzzle.h"

namespace tercet::words {

namespace {

struct Accented
{
    std::string_view spelling;
    std::string_view letters;
};

// A code stores a to z as 0 to 25, and these from 26 on. The list only ever grows at the end.
constexpr auto accented = std::to_array<Accented>(
    {{"à", "a"}, {"â", "a"}, {"ä", "a"}, {"á", "a"},  {"ã", "a"},  {"å", "a"},
     {"ç", "c"}, {"é", "e"}, {"è", "e"}, {"ê", "e"},  {"ë", "e"},  {"î", "i"},
     {"ï", "i"}, {"í", "i"}, {"ì", "i"}, {"ñ", "n"},  {"ô", "o"},  {"ö", "o"},
     {"ó", "o"}, {"ò", "o"}, {"õ", "o"}, {"ø", "o"},  {"ù", "u"},  {"û", "u"},
     {"ü", "u"}, {"ú", "u"}, {"ÿ", "y"}, {"œ", "oe"}, {"æ", "ae"}, {"ß", "ss"}});

constexpr int languageBits = 3;
constexpr int triesBits = 4;
constexpr int countBits = 4;
constexpr int characterBits = 6;

std::optional<std::vector<unsigned>> charactersOf(std::string_view spelling)
{
    std::vector<unsigned> characters;
    while (!spelling.empty()) {
        std::size_t place = 0;
        while (place < accented.size() && !spelling.starts_with(accented.at(place).spelling))
            ++place;
        if (place < accented.size()) {
            characters.push_back(alphabetSize + static_cast<unsigned>(place));
            spelling.remove_prefix(accented.at(place).spelling.size());
        } else if (isLetter(spelling.front())) {
            characters.push_back(spelling.front() - 'a');
            spelling.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    return characters;
}

std::optional<Word> readWord(Bits &bits)
{
    Word word;
    for (int left = bits.read(countBits); left > 0; --left) {
        const int character = bits.read(characterBits);
        if (character < alphabetSize) {
            word.letters += static_cast<char>('a' + character);
            word.spelling += word.letters.back();
        } else if (character - alphabetSize < std::ssize(accented)) {
            word.letters += accented.at(character - alphabetSize).letters;
            word.spelling += accented.at(character - alphabetSize).spelling;
        } else {
            return std::nullopt;
        }
    }
    return isPlayable(word.letters) ? std::optional(word) : std::nullopt;
}

} // namespace

std::string codeOf(const Puzzle &puzzle)
{
    Bits bits;
    const auto language = std::ranges::find(languages, puzzle.language) - languages.begin();
    bits.write(static_cast<unsigned>(language), languageBits);
    bits.write(puzzle.rules.tries, triesBits);
    for (const bool flag :
         {puzzle.rules.marking == Marking::Counted, puzzle.rules.hard, puzzle.rules.anyLetters})
        bits.write(flag ? 1 : 0, 1);
    const std::vector<unsigned> characters =
        charactersOf(puzzle.secret.spelling).value_or(*charactersOf(puzzle.secret.letters));
    bits.write(static_cast<unsigned>(characters.size()), countBits);
    for (const unsigned character : characters)
        bits.write(character, characterBits);
    return formatCode({codeFormat, bits});
}

std::optional<Puzzle> puzzleFrom(Bits bits)
{
    const int language = bits.read(languageBits);
    const Rules rules{bits.read(triesBits), bits.read(1) != 0 ? Marking::Counted : Marking::Classic,
                      bits.read(1) != 0, bits.read(1) != 0};
    const std::optional<Word> secret = readWord(bits);
    if (!secret || !bits.isFullyRead() || language >= std::ssize(languages) || rules.tries < 1
        || rules.tries > maxTries)
        return std::nullopt;
    return Puzzle{*secret, std::string(languages.at(language)), rules};
}

} // namespace tercet::words
