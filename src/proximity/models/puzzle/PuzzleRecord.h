#pragma once

#include "Results.h"
#include "RowModel.h"

#include <QPointer>

namespace tercet {

/// What the puzzles among the latest results say of the player, but for replays and those that are
/// solved by trying. A row's `seconds` is the median of its `games`, which were won unaided.
class PuzzleRecord : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::Results *results READ results WRITE setResults NOTIFY changed FINAL)
    Q_PROPERTY(int solved MEMBER m_solved NOTIFY changed FINAL)
    /// Those of them with no slip.
    Q_PROPERTY(int clean MEMBER m_clean NOTIFY changed FINAL)
    /// The dailies. Monday's `weekday` is 1.
    Q_PROPERTY(tercet::RowModel *weekdays READ weekdays CONSTANT FINAL)
    /// Endless, by size and grade.
    Q_PROPERTY(tercet::RowModel *kinds READ kinds CONSTANT FINAL)

public:
    Results *results() const { return m_results; }
    void setResults(Results *results);
    RowModel *weekdays() { return &m_weekdays; }
    RowModel *kinds() { return &m_kinds; }

signals:
    void changed();

private:
    void load();

    QPointer<Results> m_results;
    int m_solved = 0;
    int m_clean = 0;
    RowModel m_weekdays{"weekday", "seconds", "games"};
    RowModel m_kinds{"category", "seconds", "games"};
};

} // namespace tercet
