#include "Backups.h"

#include "App.h"
#include "Tables.h"

#include <QtConcurrentRun>

#include <unordered_set>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

static_assert(Backups::WrongKind - Backups::Unreadable == static_cast<int>(FileError::WrongKind));

bool holdsMore(const Profile &old, const Profile &fresh)
{
    for (const auto &[game, part] : old.games) {
        std::unordered_set<std::string_view> ids;
        for (const Result &result : fresh.games.at(game).results)
            ids.insert(result.id);
        if (!std::ranges::all_of(part.results, [&](auto &each) { return ids.contains(each.id); }))
            return true;
    }
    return std::ranges::any_of(old.lists, [&](const StoredList &list) {
        return std::ranges::count(fresh.lists, list.id(), &StoredList::id) == 0;
    });
}

Backups::Status writeBackup(const Profile &profile, const QUrl &url, const GameFormats &games,
                            bool mayLose)
{
    if (QFile(fileNameOf(url)).size() > 0) {
        const auto old = readBackup(url, games);
        if (!std::holds_alternative<Profile>(old) && url.isLocalFile())
            return Backups::Occupied;
        if (!mayLose && std::holds_alternative<Profile>(old)
            && holdsMore(std::get<0>(old), profile))
            return Backups::WouldLose;
    }
    const QByteArray bytes = formatBackup(profile);
    if (bytes.size() > maxFileBytes)
        return Backups::TooLarge;
    return writeBytes(url, bytes) ? Backups::Exported : Backups::Unwritable;
}

} // namespace

/// What is left to merge once a backup's history is in the database.
struct Backups::Import
{
    std::optional<FileError> error = {};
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
    QtConcurrent::run([this, url, mayLose, settings = m_app.settings()->portable()] {
        Profile profile = m_app.store().read(
            [this](Database &database) { return tables::readProfile(database, m_formats); });
        profile.settings = settings;
        return writeBackup(profile, url, m_formats, mayLose);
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
        const auto read = readBackup(url, m_formats);
        if (const auto *error = std::get_if<FileError>(&read))
            return Import{*error};
        return m_app.store().read([&, &profile = std::get<Profile>(read)](Database &database) {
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
