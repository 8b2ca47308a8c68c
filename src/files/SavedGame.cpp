#include "SavedGame.h"

#include "Fields.h"
#include "Replay.h"
#include "Result.h"

using namespace Qt::StringLiterals;

namespace tercet::files {

QString SavedGame::slot() const
{
    if (date.isValid())
        return u"daily %1 %2"_s.arg(date.toString(Qt::ISODate), variant);
    if (isLesson() || mode == u"replay")
        return mode;
    return level > 0 ? u"level"_s : u"free"_s;
}

QJsonObject toJson(const SavedGame &saved)
{
    return withoutEmptyValues({{u"id"_s, saved.id},
                               {u"mode"_s, saved.mode},
                               {u"code"_s, saved.code},
                               {u"level"_s, saved.level},
                               {u"date"_s, saved.date.toString(Qt::ISODate)},
                               {u"variant"_s, saved.variant},
                               {u"begunOnItsDay"_s, saved.begunOnItsDay},
                               {u"elapsedMs"_s, saved.elapsedMs},
                               {u"hinted"_s, saved.hinted},
                               {u"play"_s, saved.play}});
}

SavedGame readSavedGame(Game game, const QJsonValue &json)
{
    const Fields fields(json);
    SavedGame saved{.id = fields.text(u"id"),
                    .mode = fields.text(u"mode"),
                    .code = fields.text(u"code"),
                    .level = fields.number(u"level", 0, maxLevel),
                    .date = fields.date(u"date"),
                    .variant = fields.text(u"variant"),
                    .begunOnItsDay = fields.flag(u"begunOnItsDay"),
                    .elapsedMs = std::min<qint64>(fields.longNumber(u"elapsedMs"), largestCount),
                    .hinted = fields.flag(u"hinted"),
                    .play = fields.object(u"play")};
    require(!saved.id.isEmpty());
    const Standing standing = standingOf(game, saved);
    saved.moves = standing.moves;
    saved.finished = standing.finished;
    saved.won = standing.won;
    return saved;
}

Bits puzzleOf(Game game, const SavedGame &saved)
{
    const auto found = findCode(saved.code.toStdString());
    const auto *code = std::get_if<GameCode>(&found);
    if (!code || code->game != game)
        throw Damaged();
    return code->puzzle;
}

} // namespace tercet::files
