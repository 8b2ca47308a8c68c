#include "Backups.h"

#include "App.h"

#include <QDir>
#include <QStandardPaths>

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

QUrl Backups::suggestedFile() const
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name = u"tercet-%1.json"_s.arg(QDate::currentDate().toString(Qt::ISODate));
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home()).filePath(name));
}

void Backups::exportTo(const QUrl &url)
{
    if (m_status == Busy)
        return;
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
    m_app.store().run(
        this, [url] { return files::readBackup(url); },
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
    m_app.store().run(
        this, [backup, url] { return files::writeBackup(backup, url); },
        [this](std::optional<files::FileError> error) {
            setStatus(error ? statusOf(*error) : Exported);
        });
}

void Backups::merge(const files::Backup &backup)
{
    m_added = 0;
    m_app.settings()->adopt(backup.settings);
    for (const auto &[game, part] : backup.games)
        m_app.sessionOf(game).adopt(part.shelf, part.results,
                                    [this](int added) { m_added += added; });
    afterStore([this] { setStatus(Imported); });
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
