#include "Hint.h"
#include "PuzzleCode.h"

#include <cstdlib>

using namespace tercet;
using namespace tercet::proximity;

// Every puzzle that the reader takes must have the code that it came from, and be won by its hints.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Bits bits;
    for (const char byte : std::string_view(data, size).substr(0, 1000))
        bits.write(static_cast<unsigned char>(byte), 5);
    const auto read = puzzleFrom(bits);
    const auto *puzzle = std::get_if<Puzzle>(&read);
    if (puzzle == nullptr)
        return 0;
    if (codeOf(*puzzle) != formatCode({codeFormat, bits, puzzleVersion}))
        std::abort();
    for (PuzzleGame game(*puzzle); !game.isWon();) {
        const Hint hint = hintFor(game);
        if (!game.play({hint.piece, hint.wanted}) || game.wrong().any())
            std::abort();
    }
    return 0;
}
