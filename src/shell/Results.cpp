#include "Results.h"

namespace tercet {

Results::Results(const GameFormat &format, Store &store, const Today &today)
    : m_format(format), m_store(store), m_today(today)
{
    connect(&today, &Today::changed, this, &Results::changed);
}

std::vector<Result> Results::latest(int count) const
{
    // What was finished on a day to come was played under a wrong clock.
    const qint64 until = m_today.now().addDays(1).toSecsSinceEpoch();
    return m_store.read([&](Database &database) {
        return tables::latestResults(database, m_format.id, until, count, m_filter);
    });
}

void Results::load(const tables::Filter &filter)
{
    m_filter = filter;
    m_all = m_store.read(
        [&](Database &database) { return tables::statistics(database, m_format, filter); });
    emit changed();
}

void Results::add(const Result &result)
{
    m_all.add(result, m_format.modes);
    emit changed();
}

} // namespace tercet
