#include "Backup.h"

#include "Document.h"
#include "Fields.h"
#include "ResultJson.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr qsizetype usualResultBytes = 256;

// Format 1 had one "variant" for a daily's language and for what a custom game was dealt from.
QJsonValue withoutVariant(const QJsonValue &json, const GameFormat &game)
{
    QJsonObject saved = json.toObject();
    const QJsonValue variant = saved.take(u"variant");
    if (variant.isUndefined())
        return json;
    if (saved.contains(u"date"))
        saved[u"language"] = variant;
    else
        saved[u"options"] = QJsonObject{{game.variantOption, variant}};
    return saved;
}

QByteArray compact(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

Profile::Part readPart(const QJsonObject &json, const GameFormat &game)
{
    const Fields fields(json);
    require(fields.has(u"games"));
    Profile::Part part;
    for (const auto saved : fields.array(u"games"))
        part.saves.append(withoutVariant(saved, game));
    // As the last, it is the second in its slot, which is the one that Restore brings back.
    if (fields.has(u"previous"))
        part.saves.append(withoutVariant(json[u"previous"], game));
    appendResults(fields.array(u"pending"), part.results);
    for (const auto entry : Fields(fields.object(u"digest")).array(u"stars")) {
        const QJsonArray pair = entry.toArray();
        part.stars[toInt(pair.at(0), 1, maxLevel)] = toInt(pair.at(1), 0, maxStars);
    }
    return part;
}

QByteArray formatBackup(const Profile &profile)
{
    QJsonArray lists;
    for (const StoredList &list : profile.lists) {
        QJsonObject json = list.description;
        json[u"words"] = list.words;
        lists.append(json);
    }
    // Each object is left open and its results are added one by one, to spare memory.
    QByteArray text = compact({{u"format"_s, u"tercet-backup"_s},
                               {u"version"_s, formatVersion},
                               {u"settings"_s, profile.settings},
                               {u"lists"_s, lists}})
                          .chopped(1);
    for (const auto &[id, part] : profile.games) {
        QJsonArray stars;
        for (const auto &[level, count] : part.stars)
            stars.append(QJsonArray{level, count});
        const QJsonObject json{{u"games"_s, part.saves},
                               {u"digest"_s, QJsonObject{{u"stars"_s, stars}}}};
        text.reserve(text.size() + std::ssize(part.results) * usualResultBytes);
        text += ",\"" + id.toUtf8() + "\":" + compact(json).chopped(1) + R"(,"results":[)";
        for (const Result &result : part.results)
            text.append(text.endsWith('[') ? "" : ",").append(compact(toJson(result)));
        text += "]}";
    }
    text += "}\n";
    return text;
}

Profile parseBackup(const QByteArray &bytes, const GameFormats &games)
{
    const Document document(u"backup"_s, bytes);
    const Fields fields(document.json());
    require(fields.has(u"settings"));
    Profile profile;
    profile.settings = fields.object(u"settings");
    for (const GameFormat *game : games) {
        Profile::Part &part = profile.games[game->id];
        if (!fields.has(game->id))
            continue;
        part = readPart(fields.object(game->id), *game);
        document.readResults(fields.object(game->id), part.results);
    }
    for (const auto entry : fields.array(u"lists")) {
        StoredList &list = profile.lists.emplace_back(StoredList{entry.toObject(), {}});
        list.words = list.description.take(u"words").toString();
        require(!list.id().isEmpty() && !list.words.isEmpty());
    }
    return profile;
}

} // namespace tercet
