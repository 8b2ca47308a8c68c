#include "Tally.h"

#include "Dates.h"
#include "Store.h"

namespace tercet {

Tally::Tally(Game game, files::Shelf &shelf, Store &store, const Today &today)
    : m_shelf(shelf), m_store(store), m_today(today), m_records(game, store, today)
{
    connect(&m_records, &Records::changed, this, &Tally::updateDigest);
    connect(&store, &Store::recovered, this, &Tally::storePending);
}

void Tally::count(const files::SavedGame &game, Result result)
{
    if (game.isLesson())
        return;
    result.mode = game.mode.toStdString();
    result.level = game.level;
    result.hinted = game.hinted;
    if (game.date.isValid()) {
        result.daily = files::dayOf(game.date);
        // A daily begun at 23:59 may run on into the next day.
        result.onItsDay = game.begunOnItsDay && game.date.daysTo(m_today.date()) <= 1;
    }
    if (game.won && game.level > 0) {
        int &stars = m_shelf.digest.starsByLevel[game.level];
        stars = std::max(stars, result.stars);
    }
    count(game.id, std::move(result));
}

void Tally::count(const QString &id, Result result)
{
    result.id = id.toStdString();
    result.finishedAt = std::max<qint64>(m_today.now().toSecsSinceEpoch(), 0);
    m_shelf.pending.push_back(std::move(result));
}

void Tally::storePending()
{
    if (m_shelf.pending.empty())
        return;
    m_records.add(m_shelf.pending, [this, sent = m_shelf.pending](const Records::Snapshot &merged) {
        if (!merged.onDisk)
            return;
        std::erase_if(m_shelf.pending,
                      [&](const Result &result) { return std::ranges::count(sent, result) > 0; });
        emit shelfChanged();
    });
}

void Tally::updateDigest()
{
    // Results that are not loaded, or could not be, say nothing against the streak.
    if (!m_records.isLoaded() || m_store.isLeftAlone(m_records.documentName()))
        return;
    const Statistics &statistics = m_records.snapshot().statistics;
    files::Digest digest{statistics.latestStreak, statistics.starsByLevel};
    // A level won a moment ago may not be in these statistics yet.
    for (const auto &[level, stars] : m_shelf.digest.starsByLevel)
        digest.starsByLevel[level] = std::max(digest.starsByLevel[level], stars);
    if (std::exchange(m_shelf.digest, digest) != digest) {
        emit shelfChanged();
        emit digestChanged();
    }
}

} // namespace tercet
