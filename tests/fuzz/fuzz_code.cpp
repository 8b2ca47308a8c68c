#include "Checks.h"

#include <cstdlib>

using namespace tercet;

namespace {

void checkRoundTrip(const QString &message)
{
    const auto found = findPuzzle(message, allFormats());
    if (const auto *puzzle = std::get_if<FoundPuzzle>(&found)) {
        if (std::get<FoundPuzzle>(findPuzzle(puzzle->code, allFormats())).code != puzzle->code)
            std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const std::string_view bytes(data, size);
    checkRoundTrip(QString::fromUtf8(data, static_cast<qsizetype>(size)));

    // Chance will not find a checksum, so the bytes are also given one, to reach each game's
    // reader.
    Bits bits;
    for (const char byte : bytes.substr(0, 1000))
        bits.write(static_cast<unsigned char>(byte), 5);
    for (const GameFormat *game : allFormats()) {
        for (const RuleSet *rules : game->ruleSets) {
            for (const int version : rules->versions)
                checkRoundTrip(QString::fromStdString(formatCode({rules->code, bits, version})));
        }
    }
    return 0;
}
