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

Result readResult(const Fields &fields)
{
    const qsizetype outcome = outcomeNames().indexOf(fields.text(u"outcome"));
    const QString id = fields.text(u"id");
    require(outcome >= 0 && !id.isEmpty());
    const QDate daily = fields.date(u"daily");
    return {.id = id.toStdString(),
            .finishedAt = fields.longNumber(u"finishedAt"),
            .mode = fields.text(u"mode").toStdString(),
            .kind = fields.text(u"kind").toStdString(),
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
}

} // namespace

QJsonObject toJson(const Result &result)
{
    return withoutEmptyValues(
        {{u"id"_s, QString::fromStdString(result.id)},
         {u"finishedAt"_s, qint64{result.finishedAt}},
         {u"mode"_s, QString::fromStdString(result.mode)},
         {u"kind"_s, QString::fromStdString(result.kind)},
         {u"outcome"_s, outcomeNames().value(static_cast<int>(result.outcome))},
         {u"moves"_s, result.moves},
         {u"par"_s, result.par},
         {u"seconds"_s, result.seconds},
         {u"score"_s, result.score},
         {u"level"_s, result.level},
         {u"stars"_s, result.stars},
         {u"hinted"_s, result.hinted},
         {u"daily"_s, result.daily ? dateOf(*result.daily).toString(Qt::ISODate) : QString()},
         {u"onItsDay"_s, result.onItsDay},
         {u"seen"_s, result.seen},
         {u"code"_s, QString::fromStdString(result.code)},
         {u"language"_s, QString::fromStdString(result.language)}});
}

void appendResults(const QJsonArray &json, std::vector<Result> &results)
{
    for (const auto entry : json)
        results.push_back(readResult(Fields(entry)));
}

} // namespace tercet
