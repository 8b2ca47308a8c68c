#include "WordLists.h"

#include "Escaping.h"
#include "Languages.h"
#include "ListTables.h"
#include "PackCode.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

QString shownName(const QString &stored)
{
    return plainLine(stored.left(words::maxListName));
}

QString storedIdOf(const words::Pack &pack)
{
    return u"pack-%1"_s.arg(idOf(pack), 0, 16);
}

} // namespace

WordLists::WordLists(Store &store, std::uint64_t seed)
    : RowModel{"listId", "name", "language", "counts", "total", "tooLong"},
      m_store(store),
      m_ids(seed)
{
    load();
}

ListRow WordLists::find(const QString &id) const
{
    return m_lists.value(std::ranges::find(m_lists, id, &ListRow::id) - m_lists.begin());
}

bool WordLists::canRead(const QString &id) const
{
    const ListRow list = find(id);
    return !list.id.isEmpty() && list.total <= words::maxListWords;
}

QString WordLists::removedName() const
{
    return m_removed.isEmpty() ? QString() : m_removed.last().name;
}

void WordLists::load()
{
    const auto [lists, packs] = m_store.read([](Database &database) {
        return std::pair(tables::lists(database), tables::packSummaries(database));
    });
    m_lists.clear();
    m_fetchedId.clear();
    Rows rows;
    QSet<QString> taken;
    for (const StoredList &stored : lists) {
        const QJsonObject &about = stored.description;
        const QString given = shownName(about[u"name"].toString());
        QString name = given;
        for (int number = 2; taken.contains(name); ++number)
            name = u"%1 (%2)"_s.arg(given, QString::number(number));
        taken.insert(name);
        const ListRow &list = m_lists.emplace_back(
            ListRow{stored.key, name, preferredLanguage({about[u"language"].toString()}),
                    words::countsOf(about), words::totalOf(about)});
        rows.append(QVariantList{list.id, list.name, list.language,
                                 QVariant::fromValue(list.counts), list.total,
                                 list.total > words::maxListWords});
    }
    setRows(rows);
    rows.clear();
    for (const auto &[id, name, wordCount, replyCount] : packs)
        rows.append(QVariantList{id, shownName(name), wordCount, replyCount});
    m_packs.setRows(rows);
}

StoredList WordLists::read(const QString &id) const
{
    if (!canRead(id))
        return {};
    return m_store.read([&](Database &database) { return tables::list(database, id); });
}

QString WordLists::add(StoredList list)
{
    if (list.id().isEmpty())
        list.description[u"id"] = QString::number(m_ids.next(), 16);
    change([list](Database &database) { tables::mergeList(database, list); });
    return list.id();
}

void WordLists::fetch(Task &task, const QString &id,
                      const std::function<void(const Vocabularies &)> &done)
{
    task.cancel();
    if (!canRead(id))
        return;
    if (id == m_fetchedId) {
        done(m_fetched);
        return;
    }
    const auto work = [&store = m_store, id](const Task::Control &) {
        const StoredList list =
            store.read([&](Database &database) { return tables::list(database, id); });
        return std::make_shared<const std::vector<words::Vocabulary>>(
            words::vocabulariesOf(list.words));
    };
    task.start(work, [this, id, done](const Vocabularies &byLength) {
        m_fetchedId = id;
        done(m_fetched = byLength);
    });
}

void WordLists::remove(const QString &id)
{
    const StoredList list =
        m_store.read([&](Database &database) { return tables::list(database, id); });
    if (list.id().isEmpty())
        return;
    m_removed.append(
        {find(id).name, [list](Database &database) { tables::mergeList(database, list); }});
    change([id](Database &database) { tables::removeList(database, id); });
    emit removedChanged();
}

StoredPacks WordLists::readPack(const QString &packId) const
{
    return m_store.read([&](Database &database) { return tables::pack(database, packId); });
}

QString WordLists::addPack(const words::Pack &pack)
{
    const StoredPacks::Pack row{storedIdOf(pack), QString::fromStdString(pack.name),
                                static_cast<int>(pack.words.size()), codeOf(pack)};
    change([row](Database &database) { tables::mergePacks(database, {.packs = {row}}); });
    return row.id;
}

void WordLists::addRun(const words::Pack &pack, const QString &runId, const QString &player)
{
    m_store.write([run = StoredPacks::Run{runId, storedIdOf(pack), player}](Database &database) {
        tables::putRun(database, run);
    });
}

void WordLists::addReplies(const QString &packId, const std::vector<words::Reply> &replies)
{
    StoredPacks rows;
    for (const words::Reply &reply : replies)
        rows.replies.push_back({packId, codeOf(reply)});
    change([rows](Database &database) { tables::mergePacks(database, rows); });
}

void WordLists::removePack(const QString &packId)
{
    const StoredPacks rows = readPack(packId);
    if (rows.packs.empty())
        return;
    m_removed.append({shownName(rows.packs.front().name),
                      [rows](Database &database) { tables::mergePacks(database, rows); }});
    change([packId](Database &database) { tables::removePack(database, packId); });
    emit removedChanged();
}

void WordLists::restore()
{
    if (m_removed.isEmpty())
        return;
    change(m_removed.takeLast().undo);
    emit removedChanged();
}

void WordLists::change(const Database::Work &work)
{
    m_store.write(work);
    load();
}

} // namespace tercet
