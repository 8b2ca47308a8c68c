#include "MonthModel.h"

#include "Dates.h"

namespace tercet {

static_assert(MonthModel::Won == static_cast<int>(DailyStatus::Won));

MonthModel::MonthModel() : RowModel{"date", "status", "daysAhead"}
{
    connect(this, &MonthModel::changed, this, &MonthModel::refresh);
}

void MonthModel::setResults(Results *results)
{
    if (m_results)
        m_results->disconnect(this);
    m_results = results;
    if (results)
        connect(results, &Results::changed, this, &MonthModel::changed);
    emit changed();
}

QDate MonthModel::first() const
{
    const QDate today = m_results ? m_results->today() : QDate();
    return today.addDays(1 - today.day()).addMonths(-m_monthsBack);
}

void MonthModel::refresh()
{
    Rows days;
    for (QDate date = first(); days.size() < first().daysInMonth(); date = date.addDays(1)) {
        const auto ahead = static_cast<int>(m_results->today().daysTo(date));
        const auto status = static_cast<int>(m_results->statistics().dailyOn(dayOf(date)));
        days.append(QVariantList{date.toString(Qt::ISODate), ahead > 0 ? Unplayed : status, ahead});
    }
    setRows(days);
}

} // namespace tercet
