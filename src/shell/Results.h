#pragma once

#include "Chart.h"
#include "RowModel.h"
#include "Statistics.h"
#include "Store.h"
#include "Today.h"

namespace tercet {

/// A result, or the bests of one kind, as a line of a table.
struct ResultRow
{
    Q_GADGET
    Q_PROPERTY(QString kind MEMBER kind FINAL)
    Q_PROPERTY(int feat MEMBER feat FINAL)
    Q_PROPERTY(int seconds MEMBER seconds FINAL)
    Q_PROPERTY(int mode MEMBER mode FINAL)
    Q_PROPERTY(int level MEMBER level FINAL)
    Q_PROPERTY(QString date MEMBER date FINAL)
    Q_PROPERTY(bool lost MEMBER lost FINAL)
    Q_PROPERTY(bool drawn MEMBER drawn FINAL)
    Q_PROPERTY(bool hinted MEMBER hinted FINAL)

public:
    QString kind;
    /// The points or the moves, whichever the game is judged by.
    int feat = 0;
    int seconds = 0;
    /// -1 if this version does not know it.
    int mode = -1;
    int level = 0;
    QString date = {};
    bool lost = false;
    bool drawn = false;
    bool hinted = false;
};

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
    RowModel m_bestRows{ResultRow::staticMetaObject};
    RowModel m_latestRows{ResultRow::staticMetaObject};
    RowModel m_chart{ChartColumn::staticMetaObject};
};

} // namespace tercet
