#include "ListImport.h"

#include <QFileInfo>
#include <QtConcurrentRun>

#include <numeric>

namespace tercet {

using words::ListReading;

static_assert(ListImport::NoPlayableWord == static_cast<int>(ListReading::NoPlayableWord));

ListImport::ListImport()
{
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, &ListImport::progressChanged);
    connect(&m_work, &QFutureWatcherBase::resultReadyAt, this, [this] {
        std::tie(m_reading, m_list) = m_work.result();
        m_isReading = false;
        emit changed();
    });
}

int ListImport::taken() const
{
    const QList<int> counts = words::countsOf(m_list.description);
    return std::accumulate(counts.begin(), counts.end(), 0);
}

void ListImport::readFile(const QUrl &url)
{
    m_name = QFileInfo(fileNameOf(url)).completeBaseName();
    read([url] { return readBytes(fileNameOf(url)); });
}

void ListImport::readText(const QString &text)
{
    m_name.clear();
    read([text] { return text.toUtf8(); });
}

void ListImport::addTo(WordLists *lists, const QString &name, const QString &language)
{
    if (lists == nullptr || taken() == 0)
        return;
    m_list.description[u"name"] = name.simplified().left(words::maxListName);
    m_list.description[u"language"] = language;
    lists->add(m_list);
}

void ListImport::read(const std::function<QByteArray()> &source)
{
    m_work.cancel();
    m_reading = {};
    m_list = {};
    m_isReading = true;
    m_work.setFuture(QtConcurrent::run([source](QPromise<Found> &promise) {
        promise.setProgressRange(0, 100);
        ListReading found;
        try {
            found = words::readWordList(source(), [&](double share) {
                promise.setProgressValue(static_cast<int>(100 * share));
                return !promise.isCanceled();
            });
        } catch (const BadFile &error) {
            found.problem =
                error.cause == BadFile::TooLarge ? ListReading::TooLarge : ListReading::Unreadable;
        }
        const StoredList list = words::makeList(std::exchange(found.words, {}));
        // Accents can make a list longer in a backup than it was in its file.
        const bool fits = list.words.toUtf8().size() <= maxFileBytes - 1024;
        promise.addResult(fits ? Found{found, list} : Found{{ListReading::TooLarge}, {}});
    }));
    emit changed();
}

} // namespace tercet
