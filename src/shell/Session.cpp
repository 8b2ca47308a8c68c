#include "Session.h"

#include "Dates.h"
#include "Store.h"
#include "Tables.h"

namespace tercet {

// Thinking time is saved too, though less eagerly than moves.
constexpr int secondsBetweenClockSaves = 10;

Session::Session(const GameFormat &format, Store &store, Today &today, PlayClock::Uptime uptime,
                 std::uint64_t seed)
    : m_format(format),
      m_store(store),
      m_today(today),
      m_ids(seed),
      m_clock(std::move(uptime)),
      m_saves(format, store)
{
    m_saves.load(today.date());
    m_clock.reset(current().elapsedMs);
    connect(&m_clock, &PlayClock::ticked, this, [this] {
        emit secondsChanged();
        if (m_clock.isRunning() && seconds() % secondsBetweenClockSaves == 0)
            save();
    });
    connect(&today, &Today::changed, this, [this] {
        m_saves.loadDailies(m_today.date(), m_today.date());
        emit changed();
    });
}

bool Session::leadsToNextLevel() const
{
    return current().standing.won && level() < m_format.modes[mode()].levels;
}

void Session::setInView(bool inView)
{
    if (std::exchange(m_inView, inView) == inView)
        return;
    m_justReplaced = m_justReplaced && inView;
    runClock();
    save();
    emit inViewChanged();
}

void Session::start(SavedGame game)
{
    game.id = QString::number(m_ids.next(), 16);
    const SavedGame *own = m_saves.inSlotOf(game);
    const bool mayBeMissed =
        own != nullptr
        && (own->isInProgress() || (own == &current() && isUntouched() && mode() == game.mode));
    switchGame([&] {
        m_saves.show(game);
        m_saves.tidy(m_today.date());
        m_justReplaced = mayBeMissed && canRestore();
    });
    if (m_justReplaced)
        emit replaced();
}

bool Session::resume(const SavedGame *game)
{
    if (game == nullptr || game->isFinished())
        return false;
    if (game != &current())
        switchGame([&] { m_saves.show(*game); });
    return true;
}

bool Session::showFinished(const QString &id)
{
    const SavedGame *game =
        m_saves.find([&](const SavedGame &other) { return other.id == id && other.isFinished(); });
    if (game != nullptr)
        switchGame([&] { m_saves.show(*game); });
    return game != nullptr;
}

void Session::openDaily(QDate day, const QString &language)
{
    m_saves.loadDailies(day, day);
    SavedGame game{.mode = *modeFrom(m_format.modes, Mode::Daily),
                   .date = day,
                   .language = language,
                   .begunOnItsDay = day == m_today.date()};
    const SavedGame *known = m_saves.inSlotOf(game);
    // Today's is played once. A past one that is finished can be played again.
    if (known && (known->isFinished() ? game.begunOnItsDay : !known->isAsNew())) {
        switchGame([&] { m_saves.show(*known); });
        return;
    }
    game.code = dailyCode(day, language);
    game.seen = m_store.read([&](Database &database) {
        return tables::hasPlayed(database, m_format.id, game.code, dayOf(day));
    });
    start(game);
}

QString Session::dailyCode(QDate day, const QString &language) const
{
    const QStringList played = m_store.read(
        [&](Database &database) { return tables::dailyCodes(database, m_format.id, dayOf(day)); });
    return m_format.dailyCode(day, language, played);
}

void Session::retry()
{
    // What was shown the first time is still known, so the hints stay on its record.
    SavedGame again = current();
    again.seen = true;
    again.elapsedMs = 0;
    again.play = {};
    again.standing = {};
    again.counted = false;
    if (again.date.isValid() && isFinished()) {
        again.mode = *modeFrom(m_format.modes, Mode::Replay);
        again.date = {};
        again.language.clear();
        again.begunOnItsDay = false;
    }
    start(again);
}

void Session::replaceUntouched(const SavedGame &game)
{
    switchGame([&] {
        m_saves.current() = game;
        m_saves.current().id = QString::number(m_ids.next(), 16);
    });
}

void Session::recordPlay(const QJsonObject &play, int moves)
{
    record(play, {moves}, {});
}

void Session::recordEnd(const QJsonObject &play, Result result)
{
    if (result.seconds == 0)
        result.seconds = seconds();
    const bool counts = m_format.modes[mode()].counts && !current().counted;
    record(play, {result.moves, true, result.outcome == Outcome::Won},
           counts ? std::optional(complete(result, current())) : std::nullopt);
}

void Session::recordUnsaved(int unsavedMode, const Result &result)
{
    save(complete(result, {.id = QString::number(m_ids.next(), 16), .mode = unsavedMode}));
}

void Session::keepOption(const QString &key, const QJsonValue &value)
{
    if (hasGame() && current().options[key] != value) {
        m_saves.current().options.insert(key, value);
        save();
    }
}

void Session::markHinted(const QJsonObject &options)
{
    if (!hasGame() || isFinished())
        return;
    m_saves.current().hinted = true;
    for (const QString &key : options.keys())
        m_saves.current().options[key] = options[key];
    save();
    emit changed();
}

int Session::reload(const QList<SavedGame> &offered)
{
    int leftOut = 0;
    switchGame([&] {
        m_saves.reload(m_today.date());
        leftOut = m_saves.merge(offered);
    });
    return leftOut;
}

void Session::save(const std::optional<Result> &result)
{
    bankTime();
    m_saves.commit(result);
    if (result)
        emit counted(*result);
}

void Session::switchGame(const std::function<void()> &change)
{
    bankTime();
    m_justReplaced = false;
    change();
    m_saves.tidy(m_today.date());
    m_clock.reset(current().elapsedMs);
    runClock();
    save();
    emit switched();
    emit changed();
}

void Session::record(const QJsonObject &play, Standing standing,
                     const std::optional<Result> &result)
{
    m_saves.current().play = play;
    m_saves.current().standing = standing;
    if (standing.finished)
        m_saves.tidy(m_today.date());
    m_justReplaced = false;
    runClock();
    save(result);
    emit played();
    emit changed();
}

Result Session::complete(Result result, const SavedGame &game) const
{
    result.id = game.id.toStdString();
    result.finishedAt = std::max<qint64>(m_today.now().toSecsSinceEpoch(), 0);
    result.mode = m_format.modes[game.mode].name;
    result.level = game.level;
    result.hinted = game.hinted;
    result.seen = game.seen;
    if (result.code.empty())
        result.code = game.code.toStdString();
    if (game.date.isValid()) {
        result.daily = dayOf(game.date);
        // A daily begun at 23:59 may run on into the next day.
        result.onItsDay = game.begunOnItsDay && game.date.daysTo(m_today.date()) <= 1;
    }
    return result;
}

void Session::bankTime()
{
    if (hasGame())
        m_saves.current().elapsedMs = m_clock.elapsedMs();
}

} // namespace tercet
