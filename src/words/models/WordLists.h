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
};

/// The player's own word lists. A list's words are read only when it is played.
class WordLists : public RowModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by WordsGame")
    /// The list that restore() brings back, if any.
    Q_PROPERTY(QString removedName READ removedName NOTIFY removedChanged FINAL)

public:
    /// One for each length, from the shortest.
    using Vocabularies = std::shared_ptr<const std::vector<words::Vocabulary>>;

    WordLists(Store &store, std::uint64_t seed);

    const QList<ListRow> &all() const { return m_lists; }
    /// Its id is empty if there is no such list.
    ListRow find(const QString &id) const;
    QString removedName() const;

    void load();
    /// A list without an id is given one.
    void add(StoredList list);
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void restore();
    /// Calls back at once if the list was the last one fetched, and else once it is read.
    void fetch(const QString &id, const std::function<void(const Vocabularies &)> &done);

signals:
    void removedChanged();

private:
    Store &m_store;
    Random m_ids;
    QList<ListRow> m_lists;
    QList<StoredList> m_removed;
    QString m_fetchedId;
    Vocabularies m_fetched;
};

} // namespace tercet
