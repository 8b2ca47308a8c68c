#include "Backups.h"

#include "App.h"
#include "Tables.h"

#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

static_assert(Backups::WrongKind - Backups::Unreadable == static_cast<int>(BadFile::WrongKind));

// Enough to tell what a profile holds, in a small part of its memory.
QSet<std::size_t> hashesOf(const Profile &profile)
{
    QSet<std::size_t> hashes;
    for (const auto &[game, part] : profile.games) {
        for (const Result &result : part.results)
            hashes.insert(qHashMulti(0, game, QByteArrayView(result.id)));
    }
    for (const StoredList &list : profile.lists)
        hashes.insert(qHash(list.id()));
    return hashes;
}

Backups::Status writeBackup(const std::function<Profile()> &readProfile, const QUrl &url,
                            const GameFormats &games, bool mayLose)
{
    QSet<std::size_t> held;
    try {
        if (QFile(fileNameOf(url)).size() > 0)
            held = hashesOf(parseBackup(readBytes(fileNameOf(url)), games));
    } catch (const BadFile &) {
        if (url.isLocalFile())
            return Backups::Occupied;
    }
    const Profile profile = readProfile();
    if (!mayLose && !held.isEmpty() && !hashesOf(profile).contains(held))
        return Backups::WouldLose;
    const QByteArray bytes = formatBackup(profile);
    if (bytes.size() > maxFileBytes)
        return Backups::TooLarge;
    return writeBytes(url, bytes) ? Backups::Exported : Backups::Unwritable;
}

} // namespace

/// What is left to merge once a backup's history is in the database.
struct Backups::Import
{
    std::optional<BadFile::Cause> error = {};
    QJsonObject settings = {};
    QHash<QString, QList<SavedGame>> saves = {};
    int added = 0;
    int unreadable = 0;
};

QString Backups::suggestedName() const
{
    return u"tercet-%1.json"_s.arg(QDateTime::currentDateTime().toString(u"yyyy-MM-dd-hhmm"));
}

void Backups::write(const QUrl &url, bool mayLose)
{
    if (m_status == Busy)
        return;
    m_target = url;
    setStatus(Busy);
    const auto readProfile = [this, settings = m_app.settings()->portable()] {
        Profile profile = m_app.store().read(
            [this](Database &database) { return tables::readProfile(database, m_formats); });
        profile.settings = settings;
        return profile;
    };
    QtConcurrent::run([this, readProfile, url, mayLose] {
        return writeBackup(readProfile, url, m_formats, mayLose);
    }).then(this, [this](Status outcome) {
        const trouble::Kind obstacle = m_app.store().obstacle();
        const bool hasReadAll =
            obstacle != trouble::NewerVersion && obstacle != trouble::Unreadable;
        setStatus(outcome == Exported && !hasReadAll ? ExportedInPart : outcome);
    });
}

void Backups::importFrom(const QUrl &url)
{
    if (m_status == Busy)
        return;
    setStatus(Busy);
    QtConcurrent::run([this, url] {
        Profile profile;
        try {
            profile = parseBackup(readBytes(fileNameOf(url)), m_formats);
        } catch (const BadFile &error) {
            return Import{error.cause};
        }
        return m_app.store().read([&](Database &database) {
            Import import{{}, profile.settings, {}, tables::addHistory(database, profile)};
            for (const GameFormat *game : std::as_const(m_formats)) {
                for (const auto json : profile.games.at(game->id).saves) {
                    if (std::optional<SavedGame> saved = readSavedGame(json, *game)) {
                        saved->counted = tables::hasResult(database, game->id, saved->id);
                        import.saves[game->id].append(*saved);
                    } else {
                        ++import.unreadable;
                    }
                }
            }
            return import;
        });
    }).then(this, [this](const Import &import) { merge(import); });
}

void Backups::merge(const Import &import)
{
    if (import.error) {
        setStatus(static_cast<Status>(Unreadable + static_cast<int>(*import.error)));
        return;
    }
    m_added = import.added;
    m_leftOut = import.unreadable;
    const QString language = m_app.language()->chosen();
    m_app.settings()->adopt(import.settings);
    if (m_app.language()->chosen() != language)
        m_app.language()->use(m_app.language()->chosen());
    for (Game *game : m_app.games())
        m_leftOut += game->reload(import.saves[game->format().id]);
    // Only once the writes are done is it known whether they reached the disk.
    m_app.store().run([](Database &) { return true; }).then(this, [this](bool) {
        setStatus(m_app.store().obstacle() == trouble::None ? Imported : ImportedUnsaved);
    });
}

void Backups::setStatus(Status status)
{
    m_status = status;
    emit changed();
}

} // namespace tercet
