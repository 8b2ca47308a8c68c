#pragma once

#include "ResultLog.h"
#include "Today.h"

#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// One game's statistics, for the views. They are empty until load() has done its work.
class Records : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by Session")
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed FINAL)
    Q_PROPERTY(int played READ played NOTIFY changed FINAL)
    Q_PROPERTY(int won READ won NOTIFY changed FINAL)
    /// Drills are left out.
    Q_PROPERTY(int percentWon READ percentWon NOTIFY changed FINAL)
    Q_PROPERTY(int hinted READ hinted NOTIFY changed FINAL)
    Q_PROPERTY(int streak READ streak NOTIFY changed FINAL)
    Q_PROPERTY(int bestStreak READ bestStreak NOTIFY changed FINAL)
    /// Wins in 1 move, in 2, and so on to 12: the tries of a Words round.
    Q_PROPERTY(QList<int> winsByMoves READ winsByMoves NOTIFY changed FINAL)
    /// Each has a kind, moves, seconds and score.
    Q_PROPERTY(QVariantList bests READ bests NOTIFY changed FINAL)
    /// The latest results, newest first, with the fields of a Result.
    Q_PROPERTY(QVariantList recent READ recent NOTIFY changed FINAL)

public:
    using Snapshot = ResultLog::Snapshot;
    using Done = std::function<void(const Snapshot &)>;

    Records(Game game, Store &store, const Today &today);

    QString documentName() const { return m_documentName; }
    const Snapshot &snapshot() const { return *m_snapshot; }
    bool isLoaded() const { return m_loaded; }
    int played() const { return m_snapshot->statistics.played; }
    int won() const { return m_snapshot->statistics.won; }
    int percentWon() const;
    int hinted() const { return m_snapshot->statistics.hinted; }
    int streak() const;
    int bestStreak() const { return m_snapshot->statistics.bestStreak; }
    QList<int> winsByMoves() const;
    QVariantList bests() const;
    QVariantList recent() const;
    QDate today() const { return m_today.date(); }

    Q_INVOKABLE void load();
    /// In the background. Results already known are not counted again.
    void add(const std::vector<Result> &results, const Done &done = {});

signals:
    void changed();

private:
    Store &m_store;
    const Today &m_today;
    QString m_documentName;
    std::shared_ptr<ResultLog> m_log;
    std::shared_ptr<const Snapshot> m_snapshot = std::make_shared<const Snapshot>();
    bool m_loaded = false;
};

} // namespace tercet
