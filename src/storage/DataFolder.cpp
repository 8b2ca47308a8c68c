#include "DataFolder.h"

#include "Document.h"
#include "Format1.h"
#include "Tables.h"

#include <QScopeGuard>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr qint64 smallDatabaseBytes = qint64{1024} * 1024;
// What keeping the spare fresh may write, on average.
constexpr qint64 spareBytesPerSecond = 1024;
constexpr qint64 quietStartMs = 30000;

QString journalOf(const QString &path)
{
    return path + u"-journal"_s;
}

} // namespace

DataFolder::DataFolder(const QString &path, GameFormats games, bool isSecondCopy)
    : m_folder(path),
      m_games(std::move(games)),
      m_path(m_folder.absoluteFilePath(u"tercet.db"_s)),
      m_sparePath(m_folder.absoluteFilePath(u"tercet-spare.db"_s)),
      m_startedEmpty(!holdsData())
{
    m_sinceStart.start();
    if (isSecondCopy || !QFile::exists(m_path)) {
        leaveDisk(DatabaseError::Disk);
        if (isSecondCopy)
            m_obstacle = trouble::SecondCopy;
        returnToDisk();
        return;
    }
    m_database = std::make_unique<Database>(m_path);
    transact([](Database &database) {
        // Nothing of a newer version's may be touched, so this comes before all else.
        tables::checkVersion(database, u"main"_s);
    });
}

void DataFolder::transact(const Database::Work &work)
{
    try {
        m_database->transact(work);
    } catch (const DatabaseError &error) {
        if (m_obstacle != trouble::None) {
            qWarning("The store failed: %s", error.what());
            return;
        }
        leaveDisk(error.cause);
        transact(work);
        returnToDisk();
    }
}

void DataFolder::returnToDisk()
{
    // A folder that was out of reach at the start may turn out to hold the player's data.
    if (m_obstacle == trouble::CannotSave && m_startedEmpty && holdsData())
        m_obstacle = trouble::Unreadable;
    if (m_obstacle != trouble::CannotSave || !m_folder.mkpath(u"."_s))
        return;
    try {
        copyTo(m_path);
    } catch (const DatabaseError &) {
        return;
    }
    m_database = std::make_unique<Database>(m_path);
    m_obstacle = trouble::None;
    m_startedEmpty = false;
    refreshSpare(true);
}

void DataFolder::refreshSpare(bool isPausing)
{
    const QFileInfo file(m_path);
    const QFileInfo spare(m_sparePath);
    const qint64 behindMs = spare.lastModified().msecsTo(file.lastModified());
    // One from the future was written under a wrong clock.
    const bool isDue = behindMs / 1000 * spareBytesPerSecond >= file.size()
                       || spare.lastModified() > QDateTime::currentDateTime().addSecs(60);
    const bool isWanted = isPausing ? isDue || (behindMs >= 0 && file.size() <= smallDatabaseBytes)
                                    : isDue && m_sinceStart.hasExpired(quietStartMs);
    if (m_obstacle != trouble::None || (spare.exists() && !isWanted))
        return;
    try {
        copyTo(m_sparePath);
    } catch (const DatabaseError &error) {
        // Copying reads every page, so it finds damage that play has not met.
        if (error.cause == DatabaseError::Damage) {
            leaveDisk(error.cause);
            returnToDisk();
        }
    }
}

void DataFolder::leaveDisk(DatabaseError::Cause cause)
{
    m_database = std::make_unique<Database>(u":memory:"_s);
    tables::create(*m_database);
    m_obstacle = trouble::CannotSave;
    if (cause == DatabaseError::Disk && QFile::exists(m_path)) {
        const std::optional<DatabaseError> error = tables::copyFrom(*m_database, m_path);
        if (!error)
            return;
        cause = error->cause;
    } else if (cause == DatabaseError::Disk) {
        cause = DatabaseError::Damage;
    }
    if (cause == DatabaseError::Damage)
        rebuild();
    else
        m_obstacle = cause == DatabaseError::Disk ? trouble::Unreadable : trouble::NewerVersion;
}

// From the spare, or else from format 1; then from all that can still be read of a damaged file.
void DataFolder::rebuild()
{
    const bool hasFile = QFile::exists(m_path);
    const bool hasSpare = QFile::exists(m_sparePath);
    const std::optional<DatabaseError> error =
        hasSpare ? tables::copyFrom(*m_database, m_sparePath) : std::nullopt;
    if (error && error->cause != DatabaseError::Damage) {
        m_obstacle =
            error->cause == DatabaseError::Disk ? trouble::Unreadable : trouble::NewerVersion;
        return;
    }
    if (error)
        m_damagedFiles.append(m_sparePath);
    if (error || !hasSpare) {
        const Format1Folder old = readFormat1(m_folder.path(), m_games);
        m_database->transact(
            [&](Database &database) { tables::addProfile(database, old.profile); });
        // What a damaged spare still holds is newer.
        if (hasSpare)
            tables::copyFrom(*m_database, m_sparePath);
        // The import happens once, so it waits for a start at which every file can be read.
        (old.trouble == trouble::Unreadable ? m_obstacle : m_repair) = old.trouble;
    }
    if (hasFile) {
        m_damagedFiles.append(m_path);
        tables::copyFrom(*m_database, m_path);
    }
    if (hasFile || hasSpare)
        m_repair = hasSpare && !error ? trouble::Recovered : trouble::Lost;
}

bool DataFolder::holdsData() const
{
    return !m_folder.entryList({u"*.db"_s, u"*.json"_s}, QDir::Files).isEmpty();
}

void DataFolder::setAsideDamagedFiles()
{
    for (; !m_damagedFiles.isEmpty(); m_damagedFiles.removeLast()) {
        const QString &path = m_damagedFiles.constLast();
        QString aside;
        for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
            aside = path + u".damaged-"_s + QString::number(number);
        if (QFile::exists(path) && !m_folder.rename(path, aside))
            throw DatabaseError(DatabaseError::Disk, u"A damaged file cannot be renamed."_s);
        m_folder.rename(journalOf(path), journalOf(aside));
    }
}

// The file appears whole or not at all, which is what makes the import of format 1 safe to kill.
void DataFolder::copyTo(const QString &path)
{
    const QString draft = path + u".new"_s;
    const auto discardDraft = [&] {
        QFile::remove(draft);
        QFile::remove(journalOf(draft));
    };
    discardDraft();
    const auto tidy = qScopeGuard(discardDraft);
    m_database->run(u"VACUUM INTO ?"_s, {draft});
    // Older SQLite does not wait for a copy to reach the disk, but does for any write to it.
    Database(draft).run(u"PRAGMA user_version = %1"_s.arg(formatVersion));
    // Until now, the next start would need them for what they still hold.
    setAsideDamagedFiles();
    // SQLite would replay the old file's journal into the new one.
    QFile::remove(journalOf(path));
    std::error_code error;
    std::filesystem::rename(draft.toStdU16String(), path.toStdU16String(), error);
    if (error)
        throw DatabaseError(DatabaseError::Disk, QString::fromStdString(error.message()));
}

} // namespace tercet
