#include "ResultFile.h"

#include "Dates.h"
#include "Fields.h"

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

const QStringList &outcomeNames()
{
    static const QStringList names{u"lost"_s, u"won"_s, u"drawn"_s};
    return names;
}

QJsonObject toJson(const Result &result)
{
    return withoutEmptyValues(
        {{u"id"_s, QString::fromStdString(result.id)},
         {u"finishedAt"_s, qint64{result.finishedAt}},
         {u"mode"_s, QString::fromStdString(result.mode)},
         {u"kind"_s, QString::fromStdString(result.kind)},
         {u"outcome"_s, outcomeNames().at(static_cast<int>(result.outcome))},
         {u"moves"_s, result.moves},
         {u"par"_s, result.par},
         {u"seconds"_s, result.seconds},
         {u"score"_s, result.score},
         {u"level"_s, result.level},
         {u"stars"_s, result.stars},
         {u"hinted"_s, result.hinted},
         {u"daily"_s, result.daily ? dateOf(*result.daily).toString(Qt::ISODate) : QString()},
         {u"onItsDay"_s, result.onItsDay}});
}

Result readResult(const Fields &fields)
{
    const qsizetype outcome = outcomeNames().indexOf(fields.text(u"outcome"));
    require(outcome >= 0 && !fields.text(u"id").isEmpty());
    const QDate daily = fields.date(u"daily");
    return {.id = fields.text(u"id").toStdString(),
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
            .onItsDay = fields.flag(u"onItsDay")};
}

} // namespace

QJsonArray toJson(const std::vector<Result> &results)
{
    QJsonArray json;
    for (const Result &result : results)
        json.append(toJson(result));
    return json;
}

std::vector<Result> readResults(const QJsonArray &json)
{
    std::vector<Result> results;
    results.reserve(json.size());
    for (const auto entry : json)
        results.push_back(readResult(Fields(entry)));
    return results;
}

QJsonObject resultsDocument(const std::vector<Result> &results)
{
    return {{u"results"_s, toJson(results)}};
}

std::vector<Result> readResultsDocument(const QJsonObject &json)
{
    require(json.contains(u"results"));
    return readResults(Fields(json).array(u"results"));
}

} // namespace tercet::files
