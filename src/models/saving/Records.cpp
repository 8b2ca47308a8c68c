#include "Records.h"

#include "Dates.h"
#include "Puzzle.h"
#include "Puzzles.h"
#include "Store.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr int recentCount = 20;

QVariantMap fieldsOf(const Result &result)
{
    const QDate date = QDateTime::fromSecsSinceEpoch(result.finishedAt).date();
    return {{u"date"_s, date.toString(Qt::ISODate)},
            {u"mode"_s, QString::fromStdString(result.mode)},
            {u"kind"_s, QString::fromStdString(result.kind)},
            {u"won"_s, result.outcome == Outcome::Won},
            {u"drawn"_s, result.outcome == Outcome::Drawn},
            {u"moves"_s, result.moves},
            {u"par"_s, result.par},
            {u"seconds"_s, result.seconds},
            {u"score"_s, result.score},
            {u"level"_s, result.level},
            {u"hinted"_s, result.hinted}};
}

} // namespace

Records::Records(Game game, Store &store, const Today &today)
    : m_store(store),
      m_today(today),
      m_documentName(files::gameName(game) + u"-results"_s),
      m_log(std::make_shared<ResultLog>(store, m_documentName))
{
    connect(&today, &Today::changed, this, &Records::changed);
}

int Records::percentWon() const
{
    const Statistics &statistics = m_snapshot->statistics;
    return qRound(100.0 * statistics.contestsWon / std::max(statistics.contests, 1));
}

int Records::streak() const
{
    return m_snapshot->statistics.latestStreak.lengthOn(files::dayOf(today()));
}

QList<int> Records::winsByMoves() const
{
    QList<int> wins(words::maxTries);
    for (const auto &[moves, count] : m_snapshot->statistics.winsByMoves) {
        if (moves >= 1 && moves <= wins.size())
            wins[moves - 1] = count;
    }
    return wins;
}

QVariantList Records::bests() const
{
    QVariantList list;
    for (const auto &[kind, best] : m_snapshot->statistics.bestByKind) {
        list.append(QVariantMap{{u"kind"_s, QString::fromStdString(kind)},
                                {u"moves"_s, best.moves},
                                {u"seconds"_s, best.seconds},
                                {u"score"_s, best.score}});
    }
    return list;
}

QVariantList Records::recent() const
{
    QVariantList list;
    const std::vector<Result> &results = m_snapshot->results;
    for (auto result = results.rbegin(); result != results.rend() && list.size() < recentCount;
         ++result)
        list.append(fieldsOf(*result));
    return list;
}

void Records::load()
{
    if (!m_loaded)
        add({});
}

void Records::add(const std::vector<Result> &results, const Done &done)
{
    m_store.run(
        this, [log = m_log, results] { return log->merge(results); },
        [this, done](const std::shared_ptr<const Snapshot> &merged) {
            m_snapshot = merged;
            m_loaded = true;
            emit changed();
            if (done)
                done(*merged);
        });
}

} // namespace tercet
