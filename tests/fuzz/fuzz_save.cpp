#include "Backup.h"
#include "Fields.h"
#include "ResultFile.h"

#include <QJsonDocument>

using namespace tercet;

namespace {

// Whatever is accepted must be usable, and must be accepted again once it is written.
void use(Game game, files::Shelf shelf)
{
    shelf.adopt(files::Shelf(shelf), shelf.pending);
    shelf.restore();
    shelf.tidy(QDate(2027, 1, 1));
    summarise(shelf.pending);
    if (files::readShelf(game, files::toJson(shelf)).games.size() != shelf.games.size())
        std::abort();
}

template <typename Read>
auto unlessDamaged(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const files::Damaged &) {
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const auto parsed = files::parseBackup(bytes);
    if (const auto *backup = std::get_if<files::Backup>(&parsed))
        std::get<files::Backup>(files::parseBackup(files::formatBackup(*backup)));

    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    for (const Game game : allGames) {
        if (const auto shelf = unlessDamaged([&] { return files::readShelf(game, json); }))
            use(game, *shelf);
    }
    if (const auto results = unlessDamaged([&] { return files::readResultsDocument(json); }))
        summarise(*results);
    return 0;
}
