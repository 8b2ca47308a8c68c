#include "MonthModel.h"

#include "Dates.h"

namespace tercet {

static_assert(MonthModel::Won == static_cast<int>(DailyStatus::Won));

int MonthModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_first.daysInMonth();
}

QVariant MonthModel::data(const QModelIndex &index, int role) const
{
    if (!m_records || !checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const QDate date = m_first.addDays(index.row());
    const auto &dailies = m_records->snapshot().statistics.dailies;
    const auto daily = dailies.find(files::dayOf(date));
    switch (role) {
    case DateRole:
        return date.toString(Qt::ISODate);
    case StatusRole:
        return static_cast<int>(daily == dailies.end() ? DailyStatus::Unplayed : daily->second);
    case DaysAheadRole:
        return m_records->today().daysTo(date);
    default:
        return {};
    }
}

QHash<int, QByteArray> MonthModel::roleNames() const
{
    return {{DateRole, "date"}, {StatusRole, "status"}, {DaysAheadRole, "daysAhead"}};
}

void MonthModel::setRecords(Records *records)
{
    if (m_records)
        m_records->disconnect(this);
    m_records = records;
    if (records) {
        connect(records, &Records::changed, this, &MonthModel::refresh);
        records->load();
    }
    refresh();
}

void MonthModel::setMonthsBack(int months)
{
    m_monthsBack = std::max(months, 0);
    refresh();
}

void MonthModel::refresh()
{
    const QDate today = m_records ? m_records->today() : QDate();
    const QDate first = today.addDays(1 - today.day()).addMonths(-m_monthsBack);
    if (first != m_first) {
        beginResetModel();
        m_first = first;
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1), {StatusRole, DaysAheadRole});
    }
    emit changed();
}

} // namespace tercet
