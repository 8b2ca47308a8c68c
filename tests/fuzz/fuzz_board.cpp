#include "BoardText.h"

using namespace tercet;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const auto parsed = proximity::parseBoard(QByteArray(data, static_cast<qsizetype>(size)), true);
    if (const auto *board = std::get_if<proximity::Board>(&parsed)) {
        const auto again = proximity::parseBoard(proximity::formatBoard(*board).toUtf8(), true);
        if (std::get<proximity::Board>(again) != *board)
            std::abort();
    }
    return 0;
}
