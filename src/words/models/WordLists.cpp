#include "WordLists.h"

#include "Escaping.h"
#include "Languages.h"
#include "PackCode.h"
#include "Tables.h"

#include <QCryptographicHash>
#include <QFutureWatcher>
#include <QtConcurrentRun>

// A pack and each result sent back to it are rows of the table of lists too, with their codes for
// words. They never change, and their ids follow from their codes, so backups merge them rightly.

using namespace Qt::StringLiterals;

namespace tercet {

WordLists::WordLists(Store &store, std::uint64_t seed)
    : RowModel{"listId", "name", "language", "counts", "total"}, m_store(store), m_ids(seed)
{
    load();
}

ListRow WordLists::find(const QString &id) const
{
    return m_lists.value(std::ranges::find(m_lists, id, &ListRow::id) - m_lists.begin());
}

QString WordLists::removedName() const
{
    return m_removed.value(m_removed.size() - 1).value(0).description.value(u"name").toString();
}

void WordLists::load()
{
    m_lists.clear();
    m_fetchedId.clear();
    Rows rows;
    Rows packs;
    const QList<QJsonObject> stored = m_store.read(&tables::lists);
    QHash<QString, int> replyCounts;
    for (const QJsonObject &json : stored)
        ++replyCounts[json[u"replyTo"].toString()];
    for (const QJsonObject &json : stored) {
        const ListRow list{json[u"id"].toString(),
                           plainLine(json[u"name"].toString().left(words::maxListName)),
                           preferredLanguage({json[u"language"].toString()}), words::countsOf(json),
                           words::totalOf(json)};
        if (json[u"isPack"].toBool()) {
            packs.prepend(QVariantList{list.id, list.name, list.total, replyCounts.value(list.id)});
        } else if (!json.contains(u"replyTo")) {
            m_lists.append(list);
            rows.append(QVariantList{list.id, list.name, list.language,
                                     QVariant::fromValue(list.counts), list.total});
        }
    }
    setRows(rows);
    m_packs.setRows(packs);
}

StoredList WordLists::read(const QString &id) const
{
    return m_store.read([&](Database &database) { return tables::list(database, id); });
}

QString WordLists::add(StoredList list)
{
    if (list.id().isEmpty())
        list.description[u"id"] = QString::number(m_ids.next(), 16);
    put({list});
    return list.id();
}

QString WordLists::addPack(const words::Pack &pack)
{
    return add({{{u"id"_s, u"pack-%1"_s.arg(idOf(pack), 0, 16)},
                 {u"isPack"_s, true},
                 {u"name"_s, QString::fromStdString(pack.name)},
                 {u"total"_s, static_cast<int>(pack.words.size())}},
                codeOf(pack)});
}

std::vector<words::Reply> WordLists::repliesTo(const QString &packId) const
{
    std::vector<words::Reply> replies;
    for (const StoredList &row : readWithReplies(packId).mid(1)) {
        const auto found = findCode(row.words.toStdString(), {&words::replyFormat, 1});
        const auto *code = std::get_if<GameCode>(&found);
        if (const auto reply = code != nullptr ? words::replyFrom(code->puzzle) : std::nullopt)
            replies.push_back(*reply);
    }
    return replies;
}

void WordLists::addReplies(const QString &packId, const std::vector<words::Reply> &replies)
{
    QList<StoredList> rows;
    for (const words::Reply &reply : replies) {
        const QString code = codeOf(reply);
        const QByteArray digest =
            QCryptographicHash::hash(code.toLatin1(), QCryptographicHash::Sha256);
        rows.append({{{u"id"_s, u"reply-"_s + QString::fromLatin1(digest.first(8).toHex())},
                      {u"replyTo"_s, packId}},
                     code});
    }
    put(rows);
}

void WordLists::remove(const QString &id)
{
    const QList<StoredList> rows = readWithReplies(id);
    if (rows.first().id().isEmpty())
        return;
    m_removed.append(rows);
    m_store.write([rows](Database &database) {
        for (const StoredList &row : rows)
            tables::removeList(database, row.id());
    });
    load();
    emit removedChanged();
}

void WordLists::restore()
{
    if (m_removed.isEmpty())
        return;
    put(m_removed.takeLast());
    emit removedChanged();
}

QList<StoredList> WordLists::readWithReplies(const QString &id) const
{
    return m_store.read([&](Database &database) {
        QList<StoredList> rows{tables::list(database, id)};
        for (const QJsonObject &json : tables::lists(database)) {
            if (json[u"replyTo"] == id)
                rows.append(tables::list(database, json[u"id"].toString()));
        }
        return rows;
    });
}

void WordLists::put(const QList<StoredList> &rows)
{
    m_store.write([rows](Database &database) {
        for (const StoredList &row : rows)
            tables::putList(database, row);
    });
    load();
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
