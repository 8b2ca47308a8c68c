#include "SavedGame.h"

#include "Fields.h"
#include "Result.h"

using namespace Qt::StringLiterals;

namespace tercet {

QJsonObject toJson(const SavedGame &saved, const GameFormat &game)
{
    const std::string mode(game.modes[saved.mode].name);
    return withoutEmptyValues({{u"id"_s, saved.id},
                               {u"mode"_s, QString::fromStdString(mode)},
                               {u"code"_s, saved.code},
                               {u"level"_s, saved.level},
                               {u"date"_s, saved.date.toString(Qt::ISODate)},
                               {u"language"_s, saved.language},
                               {u"begunOnItsDay"_s, saved.begunOnItsDay},
                               {u"elapsedMs"_s, saved.elapsedMs},
                               {u"hinted"_s, saved.hinted},
                               {u"seen"_s, saved.seen},
                               {u"options"_s, saved.options},
                               {u"play"_s, saved.play}});
}

std::optional<SavedGame> readSavedGame(const QJsonValue &json, const GameFormat &game)
{
    try {
        const Fields fields(json);
        const std::optional<int> row = modeNamed(game.modes, fields.text(u"mode").toStdString());
        require(row.has_value());
        const Mode &mode = game.modes[*row];
        SavedGame saved{.id = fields.text(u"id"),
                        .mode = *row,
                        .code = fields.text(u"code"),
                        .level = fields.number(u"level", std::min(mode.levels, 1), mode.levels),
                        .date = fields.date(u"date"),
                        .language = fields.text(u"language"),
                        .begunOnItsDay = fields.flag(u"begunOnItsDay"),
                        .elapsedMs =
                            std::min<qint64>(fields.longNumber(u"elapsedMs"), largestCount),
                        .hinted = fields.flag(u"hinted"),
                        .seen = fields.flag(u"seen"),
                        .options = fields.object(u"options"),
                        .play = fields.object(u"play")};
        require(!saved.id.isEmpty() && !mode.slot.empty()
                && saved.date.isValid() == (mode.source == Mode::Daily));
        saved.standing = game.standingOf(saved);
        return saved;
    } catch (const BadFile &) {
        return std::nullopt;
    }
}

Bits puzzleOf(const SavedGame &saved, const CodeFormat &format)
{
    const auto found = findCode(saved.code.toStdString(), {&format, 1});
    require(std::holds_alternative<GameCode>(found));
    return std::get<GameCode>(found).puzzle;
}

bool movesLeadTo(const SavedGame &earlier, const SavedGame &later, QStringView key)
{
    const QVariantList moves = earlier.play[key].toArray().toVariantList();
    const QVariantList more = later.play[key].toArray().toVariantList();
    return more.mid(0, moves.size()) == moves
           && (more.size() > moves.size() || later.isFinished()
               || later.elapsedMs >= earlier.elapsedMs);
}

} // namespace tercet
