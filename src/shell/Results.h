#pragma once

#include "Chart.h"
#include "Statistics.h"
#include "Store.h"
#include "Today.h"

namespace tercet {

/// One game's statistics and latest results, for the views.
class Results : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by Game")
    Q_PROPERTY(int played READ played NOTIFY changed FINAL)
    Q_PROPERTY(int won READ won NOTIFY changed FINAL)
    /// Of the games that can be lost.
    Q_PROPERTY(int percentWon READ percentWon NOTIFY changed FINAL)
    Q_PROPERTY(int hinted READ hinted NOTIFY changed FINAL)
    /// Wins in 1 move, in 2, and so on to 12.
    Q_PROPERTY(QList<int> winsByMoves READ winsByMoves NOTIFY changed FINAL)
    Q_PROPERTY(tercet::RowModel *bests READ bests CONSTANT FINAL)
    /// Newest first.
    Q_PROPERTY(tercet::RowModel *latest READ latest CONSTANT FINAL)
    /// The latest that could be lost, oldest first, with par as their marks.
    Q_PROPERTY(tercet::RowModel *chart READ chart CONSTANT FINAL)

public:
    Results(const GameFormat &format, Store &store, const Today &today);

    const Statistics &statistics() const { return m_all; }
    QDate today() const { return m_today.date(); }
    int played() const { return m_all.played; }
    int won() const { return m_all.won; }
    int percentWon() const { return qRound(100.0 * m_all.contestsWon / qMax(m_all.contests, 1)); }
    int hinted() const { return m_all.hinted; }
    QList<int> winsByMoves() const { return {m_all.winsByMoves.begin(), m_all.winsByMoves.end()}; }
    RowModel *bests() { return &m_bestRows; }
    RowModel *latest() { return &m_latestRows; }
    RowModel *chart() { return &m_chart; }

    void load();
    /// One that has just been stored.
    void add(const Result &result);

signals:
    void changed();

private:
    void refresh();

    const GameFormat &m_format;
    Store &m_store;
    const Today &m_today;
    Statistics m_all;
    std::vector<Result> m_latest;
    // A feat is the points or the moves, whichever the game is judged by. An unknown mode is -1.
    RowModel m_bestRows{"kind", "feat", "seconds"};
    RowModel m_latestRows{"kind", "feat", "seconds", "mode",  "level",
                          "date", "lost", "drawn",   "hinted"};
    Chart m_chart;
};

} // namespace tercet
