#include "ListImport.h"

#include "Document.h"

#include <QFileInfo>

#include <numeric>

namespace tercet {

using files::ListReading;

static_assert(ListImport::NoPlayableWord == static_cast<int>(ListReading::NoPlayableWord));

int ListImport::taken() const
{
    return std::accumulate(m_list.info.counts.begin(), m_list.info.counts.end(), 0);
}

void ListImport::readFile(const QUrl &url)
{
    read(QFileInfo(files::fileNameOf(url)).completeBaseName(),
         [url](const files::ReadingProgress &progress) {
             const auto bytes = files::readBytes(files::fileNameOf(url), files::maxFileBytes);
             if (const auto *error = std::get_if<files::FileError>(&bytes))
                 return ListReading{*error == files::FileError::TooLarge ? ListReading::TooLarge
                                                                         : ListReading::Unreadable};
             return files::readWordList(std::get<QByteArray>(bytes), progress);
         });
}

void ListImport::readText(const QString &text)
{
    read({}, [text](const files::ReadingProgress &progress) {
        return files::readWordList(text.toUtf8(), progress);
    });
}

void ListImport::cancel()
{
    m_job.cancel();
    m_reading = {};
    m_list = {};
    emit changed();
}

void ListImport::addTo(WordLists *lists, const QString &name, const QString &language)
{
    if (lists == nullptr || taken() == 0)
        return;
    m_list.info.name = name.simplified().left(files::maxListName);
    m_list.info.language = language;
    lists->add(m_list);
}

void ListImport::read(const QString &name,
                      const std::function<ListReading(const files::ReadingProgress &)> &reader)
{
    cancel();
    m_progress = 0;
    m_job.start(
        [this, name, reader](const Job::Cancelled &cancelled) {
            ListReading found = reader([&](double share) {
                QMetaObject::invokeMethod(this, [this, share] {
                    m_progress = share;
                    emit progressChanged();
                });
                return !cancelled;
            });
            const files::OwnList list =
                files::makeList({{}, name, {}}, std::exchange(found.words, {}));
            // Accents can make a list longer when it is kept than it was in its file.
            constexpr qint64 roomForTheRest = 1024;
            if (list.words.toUtf8().size() > files::maxFileBytes - roomForTheRest)
                return std::pair(ListReading{ListReading::TooLarge}, files::OwnList());
            return std::pair(found, list);
        },
        [this](const std::pair<ListReading, files::OwnList> &result) {
            std::tie(m_reading, m_list) = result;
            emit changed();
        });
    emit progressChanged();
    emit changed();
}

} // namespace tercet
