#include "Backup.h"
#include "Fields.h"
#include "ResultFile.h"

#include <QJsonDocument>

using namespace tercet;

namespace {

// Whatever is accepted must be usable, and must be accepted again once it is written.
void use(Game game, Shelf shelf)
{
    shelf.adopt(Shelf(shelf), shelf.pending);
    shelf.restore();
    shelf.tidy(QDate(2027, 1, 1));
    summarise(shelf.pending);
    if (readShelf(game, toJson(shelf)).games.size() != shelf.games.size())
        std::abort();
}

template <typename Read>
auto unlessDamaged(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Damaged &) {
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const auto parsed = parseBackup(bytes);
    if (const auto *backup = std::get_if<Backup>(&parsed))
        std::get<Backup>(parseBackup(formatBackup(*backup)));

    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    for (const Game game : allGames) {
        if (const auto shelf = unlessDamaged([&] { return readShelf(game, json); }))
            use(game, *shelf);
    }
    if (const auto results = unlessDamaged([&] { return readResultsDocument(json); }))
        summarise(*results);
    return 0;
}
