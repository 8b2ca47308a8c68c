#pragma once

#include "Job.h"
#include "OwnList.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace tercet {

class Store;

/// The player's own word lists. A list's words are read only when it is played.
class WordLists : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    /// The list that restore() brings back, if any.
    Q_PROPERTY(QString removedName READ removedName NOTIFY removedChanged FINAL)

public:
    enum Role { IdRole = Qt::UserRole, NameRole, LanguageRole, CountsRole };
    /// One for each length, from the shortest.
    using Vocabularies = std::shared_ptr<const std::vector<words::Vocabulary>>;

    WordLists(Store &store, std::uint64_t seed);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const QList<files::ListInfo> &all() const { return m_lists; }
    /// Nothing for a list that was removed.
    std::optional<files::ListInfo> find(const QString &id) const;
    QString removedName() const
    {
        return m_removed.isEmpty() ? QString() : m_removed.last().info.name;
    }

    /// A list without an id is given one. A list that is here already is not doubled.
    void add(files::OwnList list);
    Q_INVOKABLE void remove(const QString &id);
    Q_INVOKABLE void restore();
    /// Calls back at once if the list was the last one fetched. A later fetch replaces this one.
    void fetch(const files::ListInfo &info, const std::function<void(Vocabularies)> &done);
    /// A function that gives the list with its words. It blocks, and may run on any thread.
    std::function<files::OwnList()> readerOf(const files::ListInfo &info) const;

signals:
    void removedChanged();

private:
    void saveIndex();

    Store &m_store;
    Random m_ids;
    QList<files::ListInfo> m_lists;
    /// The words of lists added in this run, which may not be on disk.
    QHash<QString, QString> m_added;
    QList<files::OwnList> m_removed;
    QString m_fetchedId;
    Vocabularies m_fetched;
    Job m_job;
};

} // namespace tercet
