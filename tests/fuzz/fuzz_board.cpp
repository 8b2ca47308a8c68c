#include "BoardText.h"

using namespace tercet;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const auto parsed = files::parseBoard(QByteArray(data, static_cast<qsizetype>(size)), true);
    if (const auto *board = std::get_if<proximity::Board>(&parsed)) {
        const auto again = files::parseBoard(files::formatBoard(*board).toUtf8(), true);
        if (std::get<proximity::Board>(again) != *board)
            std::abort();
    }
    return 0;
}
