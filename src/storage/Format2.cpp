#include "Format2.h"

#include "Fields.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

Result readOlderResult(const SqlRow &row, const GameFormat &game)
{
    Result result{.id = row.utf8(1),
                  .finishedAt = row.longNumber(2),
                  .mode = row.utf8(3),
                  .outcome = static_cast<Outcome>(std::clamp(row.number(5), 0, 2)),
                  .moves = row.number(6),
                  .par = row.number(7),
                  .seconds = row.number(8),
                  .score = row.number(9),
                  .level = row.number(10),
                  .stars = row.number(11),
                  .hinted = row.flag(12),
                  .daily = row.optionalNumber(13),
                  .onItsDay = row.flag(14),
                  .seen = row.flag(15),
                  .code = row.utf8(16),
                  .language = row.utf8(17)};
    game.upgradeResult(result, row.text(4));
    return result;
}

void addRuns(StoredPacks &stored, const std::vector<SaveRow> &saves)
{
    QHash<QString, QString> packByCode;
    for (const StoredPacks::Pack &pack : stored.packs)
        packByCode[pack.code] = pack.id;
    for (const SaveRow &save : saves) {
        if (save.mode == u"in-pack" && packByCode.contains(save.code))
            stored.runs.push_back({save.id, packByCode[save.code]});
    }
}

} // namespace

Profile readFormat2(const Database::ReadTable &readTable, const GameFormats &games)
{
    Profile profile;
    const auto readByGame = [&](const QString &table, const auto &use) {
        readTable(table, [&](const SqlRow &row) {
            if (const auto game = std::ranges::find(games, row.text(0), &GameFormat::id);
                game != games.end())
                use(row, **game, profile.games[(*game)->id]);
        });
    };
    readTable(u"settings"_s,
              [&](const SqlRow &row) { profile.settings[row.text(0)] = decodeJson(row.bytes(1)); });
    readTable(u"lists"_s, [&](const SqlRow &row) {
        profile.lists.push_back({decodeJson(row.bytes(1)).toObject(), row.text(2)});
    });
    readByGame(u"saves"_s, [](const SqlRow &row, const GameFormat &game, Profile::Part &part) {
        part.saves.emplace_back(rowOf(decodeJson(row.bytes(4)), game)).recency = row.longNumber(1);
    });
    readByGame(u"results"_s, [](const SqlRow &row, const GameFormat &game, Profile::Part &part) {
        part.results.push_back(readOlderResult(row, game));
    });
    readByGame(u"stars"_s, [](const SqlRow &row, const GameFormat &game, Profile::Part &part) {
        addOlderStars(part, game, row.number(1), row.number(2));
    });
    for (auto &[id, part] : profile.games)
        std::ranges::sort(part.saves, std::greater(), &SaveRow::recency);
    upgrade(profile);
    return profile;
}

void addOlderStars(Profile::Part &part, const GameFormat &game, int level, int stars)
{
    if (const std::optional<int> series = modeFrom(game.modes, Mode::Levels))
        part.stars.push_back({game.nameOf(*series), level, stars});
}

void upgrade(Profile &profile)
{
    for (StoredList &list : std::exchange(profile.lists, {})) {
        const QJsonValue about = list.description;
        if (about[u"isPack"].toBool()) {
            profile.packs.packs.push_back({list.id(), about[u"name"].toString(),
                                           std::clamp(about[u"total"].toInt(), 0, largestCount),
                                           list.words});
        } else if (about[u"replyTo"].isString()) {
            profile.packs.replies.push_back({about[u"replyTo"].toString(), list.words});
        } else {
            // Format 1 had spaces between its words.
            if (!list.words.contains(u'\n'))
                list.words.replace(u' ', u'\n').append(u'\n');
            profile.lists.push_back(std::move(list));
        }
    }
    for (auto &[id, part] : profile.games) {
        std::erase_if(part.saves, [](const SaveRow &save) {
            return save.stage == SaveRow::Untouched && !decodeJson(save.json)[u"hinted"].toBool();
        });
        addRuns(profile.packs, part.saves);
    }
}

} // namespace tercet
