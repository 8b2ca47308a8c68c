#include "WordLists.h"

#include "Fields.h"
#include "Store.h"

using namespace Qt::StringLiterals;

namespace tercet {

using files::ListInfo;
using files::OwnList;

WordLists::WordLists(Store &store, std::uint64_t seed) : m_store(store), m_ids(seed)
{
    const bool wasDamaged = store.load(u"word-lists"_s, [this](const QJsonObject &json) {
        QList<ListInfo> lists;
        for (const auto entry : files::Fields(json).array(u"lists"))
            lists.append(files::readListInfo(entry));
        m_lists = lists;
    });
    if (wasDamaged)
        saveIndex();
}

int WordLists::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lists.size());
}

QVariant WordLists::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const ListInfo &info = m_lists[index.row()];
    switch (role) {
    case IdRole:
        return info.id;
    case NameRole:
        return info.name;
    case LanguageRole:
        return info.language;
    case CountsRole:
        return QVariant::fromValue(QList<int>(info.counts.begin(), info.counts.end()));
    default:
        return {};
    }
}

QHash<int, QByteArray> WordLists::roleNames() const
{
    return {
        {IdRole, "listId"}, {NameRole, "name"}, {LanguageRole, "language"}, {CountsRole, "counts"}};
}

std::optional<ListInfo> WordLists::find(const QString &id) const
{
    const auto found = std::ranges::find(m_lists, id, &ListInfo::id);
    return found == m_lists.end() ? std::nullopt : std::optional(*found);
}

void WordLists::add(OwnList list)
{
    if (list.info.id.isEmpty())
        list.info.id = QString::number(m_ids.next(), 16);
    if (list.words.isEmpty())
        return;
    // The words go first, and are written even for a known list, whose file may have been lost.
    m_store.save(files::documentOf(list.info), {{u"words"_s, list.words}});
    m_added.insert(list.info.id, list.words);
    if (find(list.info.id))
        return;
    beginInsertRows({}, rowCount(), rowCount());
    m_lists.append(list.info);
    endInsertRows();
    saveIndex();
}

void WordLists::remove(const QString &id)
{
    const auto row =
        static_cast<int>(std::ranges::find(m_lists, id, &ListInfo::id) - m_lists.begin());
    if (row == rowCount())
        return;
    beginRemoveRows({}, row, row);
    const ListInfo info = m_lists.takeAt(row);
    endRemoveRows();
    saveIndex();
    m_store.run(
        this,
        [&store = m_store, info, read = readerOf(info)] {
            OwnList list = read();
            store.removeNow(files::documentOf(info));
            return list;
        },
        [this](const OwnList &list) {
            m_removed.append(list);
            emit removedChanged();
        });
}

void WordLists::restore()
{
    if (m_removed.isEmpty())
        return;
    add(m_removed.takeLast());
    emit removedChanged();
}

void WordLists::fetch(const ListInfo &info, const std::function<void(Vocabularies)> &done)
{
    if (info.id == m_fetchedId) {
        m_job.cancel();
        done(m_fetched);
        return;
    }
    m_job.start(
        [read = readerOf(info)](const Job::Cancelled &) {
            return std::make_shared<const std::vector<words::Vocabulary>>(
                files::vocabulariesOf(read().words));
        },
        [this, id = info.id, done](const Vocabularies &vocabularies) {
            const bool isLost = std::ranges::all_of(
                *vocabularies, [](const auto &list) { return list.secrets().empty(); });
            if (isLost)
                m_store.reportLost(u"word-lists"_s);
            m_fetchedId = isLost ? QString() : id;
            m_fetched = vocabularies;
            done(vocabularies);
        });
}

std::function<OwnList()> WordLists::readerOf(const ListInfo &info) const
{
    return [&store = m_store, info, known = m_added.value(info.id)] {
        OwnList list{info, known};
        const QString name = files::documentOf(info);
        const auto take = [&list](const QJsonObject &json) {
            list.words = files::Fields(json).text(u"words");
            files::require(!list.words.isEmpty());
        };
        if (known.isEmpty() && store.load(name, take) && !list.words.isEmpty())
            store.save(name, {{u"words"_s, list.words}});
        return list;
    };
}

void WordLists::saveIndex()
{
    QJsonArray lists;
    for (const ListInfo &info : std::as_const(m_lists))
        lists.append(files::toJson(info));
    m_store.save(u"word-lists"_s, {{u"lists"_s, lists}});
}

} // namespace tercet
