#include "History.h"

#include "Dates.h"

namespace tercet {

constexpr int latestCount = 20;

int History::featOf(const auto &game) const
{
    return m_game->format().scoresPoints ? game.score : game.moves;
}

void History::setGame(Game *game)
{
    if (game == nullptr || game == m_game)
        return;
    if (m_game)
        m_game->results()->disconnect(this);
    m_game = game;
    m_mode = -1;
    m_language.clear();
    connect(game->results(), &Results::changed, this, &History::load);
    // Views hold the old totals until they are told of the new.
    const auto old =
        std::exchange(m_totals, std::make_unique<Results>(game->format(), game->services().store,
                                                          game->services().today));
    load();
}

void History::setMode(int mode)
{
    m_mode = m_modes.contains(mode) ? mode : -1;
    load();
}

void History::setLanguage(const QString &language)
{
    m_language = language;
    load();
}

int History::direction() const
{
    const int rise = std::clamp(qRound(10 * lately()) - qRound(10 * before()), -1, 1);
    return m_game && m_game->format().scoresPoints ? rise : -rise;
}

void History::open(int row)
{
    // A copy, because opening a game may load the rows again.
    if (m_game && row >= 0 && row < std::ssize(m_latest))
        m_game->reopen(Result(m_latest[row]));
}

void History::load()
{
    if (!m_game)
        return;
    const GameFormat &format = m_game->format();
    const std::string modeName(m_mode < 0 ? "" : format.modes[m_mode].name);
    const tables::Filter filter{QString::fromStdString(modeName), m_language};
    // What was finished on a day to come was played under a wrong clock.
    const qint64 until = m_game->services().today.now().addDays(1).toSecsSinceEpoch();
    QStringList modeNames;
    std::tie(modeNames, m_languages,
             m_latest) = m_game->services().store.read([&](Database &database) {
        return std::tuple(tables::playedModes(database, format.id),
                          tables::playedLanguages(database, format.id),
                          tables::latestResults(database, format.id, until, latestCount, filter));
    });
    m_modes.clear();
    for (int mode = 0; const Mode &each : format.modes) {
        if (modeNames.contains(QString::fromStdString(std::string(each.name))))
            m_modes.append(mode);
        ++mode;
    }
    m_totals->load(filter);
    listBests();
    listLatest();
    emit changed();
}

void History::listBests()
{
    RowModel::Rows rows;
    for (const auto &[kind, best] : m_totals->statistics().bestByKind)
        rows.append(QVariantList{QString::fromStdString(kind), featOf(best), best.seconds});
    // Such as "9x9" before "10x10".
    std::ranges::stable_sort(rows, {}, [this](const QVariantList &row) {
        const QString kind = row[0].toString();
        return std::pair(m_game->format().kinds.indexOf(kind), kind.section(u'x', 0, 0).toInt());
    });
    m_bestRows.setRows(rows);
}

void History::listLatest()
{
    const GameFormat &format = m_game->format();
    RowModel::Rows rows;
    QList<Chart::Column> columns;
    std::vector<int> figures;
    for (const Result &result : m_latest) {
        const int mode = modeNamed(format.modes, result.mode).value_or(-1);
        const bool canBeLost = mode < 0 || format.modes[mode].canBeLost;
        const bool isWon = result.outcome == Outcome::Won;
        const QDate date = result.daily ? dateOf(*result.daily)
                                        : QDateTime::fromSecsSinceEpoch(result.finishedAt).date();
        rows.append(QVariantList{
            QString::fromStdString(result.kind), featOf(result), result.seconds, mode, result.level,
            date.toString(Qt::ISODate), canBeLost && result.outcome == Outcome::Lost,
            result.outcome == Outcome::Drawn, result.hinted, m_game->canReopen(result)});
        // Such a mode's points are of another order, so it is charted only on its own.
        if (!canBeLost && m_mode < 0)
            continue;
        columns.prepend({featOf(result), static_cast<qreal>(featOf(result)),
                         static_cast<qreal>(result.par), isWon});
        if (!result.seen && (isWon || format.scoresPoints))
            figures.push_back(featOf(result) - result.par);
    }
    m_latestRows.setRows(rows);
    m_chart.setColumns(columns);
    m_trend = Trend::of(figures).value_or(Trend());
}

} // namespace tercet
