#include "Backups.h"

#include "App.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

static_assert(Backups::Unwritable - Backups::Unreadable
              == static_cast<int>(files::FileError::Unwritable));

Backups::Status statusOf(files::FileError error)
{
    return static_cast<Backups::Status>(Backups::Unreadable + static_cast<int>(error));
}

} // namespace

QString Backups::suggestedName() const
{
    return u"tercet-%1.json"_s.arg(QDateTime::currentDateTime().toString(u"yyyy-MM-dd-hhmm"));
}

QUrl Backups::suggestedFile() const
{
    return QUrl::fromLocalFile(QDir(m_app.documentsDir()).filePath(suggestedName()));
}

QUrl Backups::documents() const
{
    return QUrl::fromLocalFile(m_app.documentsDir());
}

void Backups::exportTo(const QUrl &url)
{
    if (m_status == Busy)
        return;
    m_exportedPath = QDir::toNativeSeparators(url.toLocalFile());
    setStatus(Busy);
    for (const Game game : allGames)
        m_app.sessionOf(game).records()->load();
    afterStore([this, url] { write(url); });
}

void Backups::importFrom(const QUrl &url)
{
    if (m_status == Busy)
        return;
    setStatus(Busy);
    m_job.start([url](const Job::Cancelled &) { return files::readBackup(url); },
                [this](const std::variant<files::Backup, files::FileError> &read) {
                    if (const auto *error = std::get_if<files::FileError>(&read))
                        setStatus(statusOf(*error));
                    else
                        merge(std::get<files::Backup>(read));
                });
}

void Backups::clearStatus()
{
    if (m_status != Busy)
        setStatus(Idle);
}

void Backups::write(const QUrl &url)
{
    files::Backup backup;
    backup.settings = m_app.settings()->portable();
    for (const Game game : allGames) {
        Session &session = m_app.sessionOf(game);
        backup.games[game] = {session.shelf(), session.records()->snapshot().results};
    }
    std::vector<std::function<files::OwnList()>> readers;
    for (const files::ListInfo &info : m_app.wordLists()->all())
        readers.push_back(m_app.wordLists()->readerOf(info));
    m_job.start(
        [backup, readers, url](const Job::Cancelled &) {
            files::Backup whole = backup;
            for (const auto &read : readers)
                whole.lists.push_back(read());
            // A list whose file is lost must not spoil the rest.
            const auto lost = std::erase_if(
                whole.lists, [](const files::OwnList &list) { return list.words.isEmpty(); });
            return std::pair(files::writeBackup(whole, url), lost == 0);
        },
        [this](std::pair<std::optional<files::FileError>, bool> outcome) {
            const auto [error, hasEveryList] = outcome;
            const Status done =
                hasEveryList && m_app.store().hasReadAll() ? Exported : ExportedInPart;
            setStatus(error ? statusOf(*error) : done);
        });
}

void Backups::merge(const files::Backup &backup)
{
    m_added = 0;
    m_leftOut = 0;
    const QString language = m_app.settings()->language();
    m_app.settings()->adopt(backup.settings);
    if (m_app.settings()->language() != language)
        m_app.language()->use(m_app.settings()->language());
    for (const files::OwnList &list : backup.lists)
        m_app.wordLists()->add(list);
    for (const auto &[game, part] : backup.games) {
        m_app.sessionOf(game).adopt(part.shelf, part.results, [this](Session::Adopted adopted) {
            m_added += adopted.newResults;
            m_leftOut += adopted.gamesLeftOut;
        });
    }
    // Twice: once for the results, and once for the saved games that follow them.
    afterStore([this] {
        afterStore([this] { setStatus(m_app.store().isSavingAll() ? Imported : ImportedUnsaved); });
    });
}

void Backups::afterStore(const std::function<void()> &next)
{
    m_app.store().run(
        this, [] { return true; }, [next](bool) { next(); });
}

void Backups::setStatus(Status status)
{
    m_status = status;
    emit changed();
}

} // namespace tercet
