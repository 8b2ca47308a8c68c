#include "Results.h"

#include "Dates.h"
#include "Tables.h"

namespace tercet {

constexpr int latestCount = 20;

Results::Results(const GameFormat &format, Store &store, const Today &today)
    : m_format(format), m_store(store), m_today(today)
{
    connect(&today, &Today::changed, this, &Results::load);
    load();
}

void Results::load()
{
    // What was finished on a day to come was played under a wrong clock.
    const qint64 until = m_today.now().addDays(1).toSecsSinceEpoch();
    std::tie(m_all, m_latest) = m_store.read([&](Database &database) {
        return std::pair(tables::statistics(database, m_format),
                         tables::latestResults(database, m_format.id, until, latestCount));
    });
    refresh();
}

void Results::add(const Result &result)
{
    m_all.add(result, m_format.modes);
    m_latest.insert(m_latest.begin(), result);
    if (m_latest.size() > latestCount)
        m_latest.pop_back();
    refresh();
}

void Results::refresh()
{
    const auto featOf = [this](const auto &game) {
        return m_format.scoresPoints ? game.score : game.moves;
    };
    RowModel::Rows rows;
    for (const auto &[kind, best] : m_all.bestByKind)
        rows.append(QVariantList{QString::fromStdString(kind), featOf(best), best.seconds});
    // Such as "9x9" before "10x10".
    std::ranges::stable_sort(
        rows, {}, [](auto &row) { return row[0].toString().section(u'x', 0, 0).toInt(); });
    m_bestRows.setRows(std::exchange(rows, {}));

    QList<Chart::Column> columns;
    for (const Result &result : m_latest) {
        const int mode = modeNamed(m_format.modes, result.mode).value_or(-1);
        const bool canBeLost = mode < 0 || m_format.modes[mode].canBeLost;
        const QDate date = result.daily ? dateOf(*result.daily)
                                        : QDateTime::fromSecsSinceEpoch(result.finishedAt).date();
        rows.append(QVariantList{QString::fromStdString(result.kind), featOf(result),
                                 result.seconds, mode, result.level, date.toString(Qt::ISODate),
                                 canBeLost && result.outcome == Outcome::Lost,
                                 result.outcome == Outcome::Drawn, result.hinted});
        if (canBeLost) {
            columns.prepend({featOf(result), static_cast<qreal>(featOf(result)),
                             static_cast<qreal>(result.par), result.outcome == Outcome::Won});
        }
    }
    m_latestRows.setRows(rows);
    m_chart.setColumns(columns);
    emit changed();
}

} // namespace tercet
