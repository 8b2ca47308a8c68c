#pragma once

#include "Records.h"
#include "Shelf.h"

namespace tercet {

/// Counts one game's results. Each waits on the shelf until the results file has it, and the shelf
/// keeps the digest of them that the home page shows.
class Tally : public QObject
{
    Q_OBJECT

public:
    Tally(Game game, files::Shelf &shelf, Store &store, const Today &today);

    Records &records() { return m_records; }

    /// Fills in what the saved game knows. A lesson is not counted.
    void count(const files::SavedGame &game, Result result);
    void count(const QString &id, Result result);
    /// Call once the shelf has been saved with its new result.
    void storePending();

signals:
    /// The shelf should be saved.
    void shelfChanged();
    void digestChanged();

private:
    void updateDigest();

    files::Shelf &m_shelf;
    Store &m_store;
    const Today &m_today;
    Records m_records;
};

} // namespace tercet
