#include "WordLists.h"

#include "Languages.h"
#include "Tables.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tercet {

WordLists::WordLists(Store &store, std::uint64_t seed)
    : RowModel{"listId", "name", "language", "counts"}, m_store(store), m_ids(seed)
{
    load();
}

ListRow WordLists::find(const QString &id) const
{
    return m_lists.value(std::ranges::find(m_lists, id, &ListRow::id) - m_lists.begin());
}

QString WordLists::removedName() const
{
    return m_removed.value(m_removed.size() - 1).description.value(u"name").toString();
}

void WordLists::load()
{
    m_lists.clear();
    Rows rows;
    for (const QJsonObject &json : m_store.read(&tables::lists)) {
        m_lists.append({json[u"id"].toString(), json[u"name"].toString().left(words::maxListName),
                        preferredLanguage({json[u"language"].toString()}), words::countsOf(json)});
        const auto &[id, name, language, counts] = m_lists.constLast();
        rows.append(QVariantList{id, name, language, QVariant::fromValue(counts)});
    }
    setRows(rows);
}

void WordLists::add(StoredList list)
{
    if (list.id().isEmpty())
        list.description[u"id"] = QString::number(m_ids.next(), 16);
    m_store.write([list](Database &database) { tables::addList(database, list); });
    load();
}

void WordLists::remove(const QString &id)
{
    if (find(id).id.isEmpty())
        return;
    m_removed.append(m_store.read([&](Database &database) { return tables::list(database, id); }));
    m_store.write([id](Database &database) { tables::removeList(database, id); });
    load();
    emit removedChanged();
}

void WordLists::restore()
{
    if (m_removed.isEmpty())
        return;
    add(m_removed.takeLast());
    emit removedChanged();
}

void WordLists::fetch(const QString &id, const std::function<void(const Vocabularies &)> &done)
{
    if (id == m_fetchedId) {
        done(m_fetched);
        return;
    }
    auto *reading = new QFutureWatcher<Vocabularies>(this);
    connect(reading, &QFutureWatcherBase::finished, this, [=, this] {
        reading->deleteLater();
        m_fetchedId = id;
        done(m_fetched = reading->result());
    });
    reading->setFuture(QtConcurrent::run([&store = m_store, id] {
        const StoredList list =
            store.read([&](Database &database) { return tables::list(database, id); });
        return std::make_shared<const std::vector<words::Vocabulary>>(
            words::vocabulariesOf(list.words));
    }));
}

} // namespace tercet
