#pragma once

#include "OwnList.h"
#include "Random.h"
#include "RowModel.h"
#include "Store.h"

namespace tercet {

struct ListRow
{
    QString id;
    QString name;
    /// Whose built-in words are accepted as guesses too.
    QString language;
    QList<int> counts;
    int total = 0;
};

/// The player's own word lists, and the packs that were sent or opened here. A list's words are
/// read only when they are needed.
class WordLists : public RowModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by WordsGame")
    /// Newest first: its packId and name, and its counts of words and of results.
    Q_PROPERTY(tercet::RowModel *packs READ packs CONSTANT FINAL)
    /// The list or pack that restore() brings back, if any.
    Q_PROPERTY(QString removedName READ removedName NOTIFY removedChanged FINAL)

public:
    /// One for each length, from the shortest.
    using Vocabularies = std::shared_ptr<const std::vector<words::Vocabulary>>;

    WordLists(Store &store, std::uint64_t seed);

    const QList<ListRow> &all() const { return m_lists; }
    RowModel *packs() { return &m_packs; }
    /// Its id is empty if there is no such list.
    ListRow find(const QString &id) const;
    QString removedName() const;

    void load();
    StoredList read(const QString &id) const;
    /// In place of any of its id. One without an id is given one, which is returned.
    QString add(StoredList list);
    /// Returns its id, which is the same on every device.
    QString addPack(const words::Pack &pack);
    std::vector<words::Reply> repliesTo(const QString &packId) const;
    void addReplies(const QString &packId, const std::vector<words::Reply> &replies);
    /// A list, or a pack with its results.
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void restore();
    /// Calls back at once if the list was the last one fetched, and else once it is read.
    void fetch(const QString &id, const std::function<void(const Vocabularies &)> &done);

signals:
    void removedChanged();

private:
    QList<StoredList> readWithReplies(const QString &id) const;
    void put(const QList<StoredList> &rows);

    Store &m_store;
    Random m_ids;
    QList<ListRow> m_lists;
    RowModel m_packs{"packId", "name", "wordCount", "replyCount"};
    QList<QList<StoredList>> m_removed;
    QString m_fetchedId;
    Vocabularies m_fetched;
};

} // namespace tercet
