#include "ResultJson.h"

#include "Dates.h"
#include "Fields.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

const QStringList &outcomeNames()
{
    static const QStringList names{u"lost"_s, u"won"_s, u"drawn"_s};
    return names;
}

Result readResult(const Fields &fields, const GameFormat &game)
{
    const qsizetype outcome = outcomeNames().indexOf(fields.text(u"outcome"));
    const QString id = fields.text(u"id");
    require(outcome >= 0 && !id.isEmpty());
    const QDate daily = fields.date(u"daily");
    Result result{.id = id.toStdString(),
                  .finishedAt = fields.longNumber(u"finishedAt"),
                  .mode = fields.text(u"mode").toStdString(),
                  .category = {fields.text(u"rules").toStdString(),
                               fields.text(u"variant").toStdString(),
                               fields.text(u"difficulty").toStdString(), fields.number(u"width"),
                               fields.number(u"height"), fields.number(u"letters")},
                  .outcome = static_cast<Outcome>(outcome),
                  .moves = fields.number(u"moves"),
                  .par = fields.number(u"par"),
                  .seconds = fields.number(u"seconds"),
                  .score = fields.number(u"score"),
                  .level = fields.number(u"level", 0, maxLevel),
                  .stars = fields.number(u"stars", 0, maxStars),
                  .hinted = fields.flag(u"hinted"),
                  .daily = daily.isValid() ? std::optional(dayOf(daily)) : std::nullopt,
                  .onItsDay = fields.flag(u"onItsDay"),
                  .seen = fields.flag(u"seen"),
                  .code = fields.text(u"code").toStdString(),
                  .language = fields.text(u"language").toStdString()};
    for (const auto board : fields.array(u"solvedBoards"))
        result.solvedBoards.push_back(toInt(board));
    if (fields.has(u"kind"))
        game.upgradeResult(result, fields.text(u"kind"));
    return result;
}

} // namespace

QJsonObject toJson(const Category &category)
{
    return withoutEmptyValues({{u"rules"_s, QString::fromStdString(category.rules)},
                               {u"variant"_s, QString::fromStdString(category.variant)},
                               {u"difficulty"_s, QString::fromStdString(category.difficulty)},
                               {u"width"_s, category.width},
                               {u"height"_s, category.height},
                               {u"letters"_s, category.letters}});
}

QJsonObject toJson(const Result &result)
{
    QJsonArray solvedBoards;
    for (const int board : result.solvedBoards)
        solvedBoards.append(board);
    QJsonObject json = withoutEmptyValues(
        {{u"id"_s, QString::fromStdString(result.id)},
         {u"finishedAt"_s, qint64{result.finishedAt}},
         {u"mode"_s, QString::fromStdString(result.mode)},

         {u"outcome"_s, outcomeNames().value(static_cast<int>(result.outcome))},
         {u"moves"_s, result.moves},
         {u"par"_s, result.par},
         {u"seconds"_s, result.seconds},
         {u"score"_s, result.score},
         {u"level"_s, result.level},
         {u"stars"_s, result.stars},
         {u"solvedBoards"_s, solvedBoards},
         {u"hinted"_s, result.hinted},
         {u"daily"_s, result.daily ? dateOf(*result.daily).toString(Qt::ISODate) : QString()},
         {u"onItsDay"_s, result.onItsDay},
         {u"seen"_s, result.seen},
         {u"code"_s, QString::fromStdString(result.code)},
         {u"language"_s, QString::fromStdString(result.language)}});
    const QJsonObject category = toJson(result.category);
    for (auto field = category.begin(); field != category.end(); ++field)
        json.insert(field.key(), field.value());
    return json;
}

void appendResults(const QJsonArray &json, const GameFormat &game, std::vector<Result> &results)
{
    for (const auto entry : json)
        results.push_back(readResult(Fields(entry), game));
}

} // namespace tercet
