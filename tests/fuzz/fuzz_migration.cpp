// The input is a folder: for each file a form feed, its name, a line end and its content.

#include "Checks.h"
#include "Format1.h"
#include "Tables.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void unpack(const QByteArray &input, const QTemporaryDir &folder)
{
    static const QRegularExpression plainName(uR"(^[a-z0-9-]{1,40}\.json(\.bak)?$)"_s);
    for (const QByteArray &entry : input.split('\f')) {
        const qsizetype nameEnd = entry.indexOf('\n');
        const QString name = QString::fromLatin1(entry.left(nameEnd));
        if (!plainName.match(name).hasMatch())
            continue;
        QFile file(folder.filePath(name));
        check(file.open(QIODevice::WriteOnly) && file.write(entry.mid(nameEnd + 1)) >= 0,
              "the folder can be written");
    }
}

// The first result of each id, in the order of time.
std::vector<Result> onceEach(std::vector<Result> results)
{
    std::set<std::string> ids;
    std::erase_if(results, [&](const Result &result) { return !ids.insert(result.id).second; });
    std::ranges::stable_sort(results, {}, &Result::finishedAt);
    return results;
}

void checkTotals(const Statistics &stored, const Profile::Part &part, Modes modes)
{
    Statistics summed;
    for (const auto &[level, stars] : part.stars)
        summed.stars[{modeFrom(modes, Mode::Levels).value_or(0), level}] = stars;
    for (const Result &result : part.results)
        summed.add(result, modes);
    const auto figures = [](const Statistics &all) {
        return std::tie(all.played, all.won, all.hinted, all.contests, all.contestsWon,
                        all.winsByMoves, all.dailies, all.stars, all.bestByKind);
    };
    check(figures(stored) == figures(summed), "the totals are those of the results");
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    // Qt loads no database driver without one.
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QTemporaryDir folder;
    unpack(QByteArray(data, static_cast<qsizetype>(size)), folder);
    const Profile old = readFormat1(folder.path(), allFormats()).profile;

    Database database(u":memory:"_s);
    database.transact([&](Database &) {
        tables::create(database);
        tables::addProfile(database, old);
    });
    const Profile stored = tables::readProfile(database, allFormats());
    check(stored.settings == old.settings, "the database keeps the settings");
    for (const GameFormat *game : allFormats()) {
        const Profile::Part &before = old.games.at(game->id);
        const Profile::Part &after = stored.games.at(game->id);
        check(after.saves == before.saves, "the database keeps the saves");
        check(after.results == onceEach(before.results), "the database keeps each result once");
        check(after.stars == before.stars, "the database keeps the stars");
        checkTotals(tables::statistics(database, *game), after, game->modes);
    }
    checkSaves(stored);
    checkBackupOf(stored);
    return 0;
}
