#include "Session.h"

#include "Dates.h"
#include "Puzzles.h"
#include "Store.h"

using namespace Qt::StringLiterals;

namespace tercet {

using files::SavedGame;

namespace {

// Thinking time is saved too, though less eagerly than moves.
constexpr int secondsBetweenClockSaves = 10;

} // namespace

Session::Session(Game game, Store &store, Today &today, PlayClock::Uptime uptime,
                 std::uint64_t seed)
    : m_game(game),
      m_store(store),
      m_today(today),
      m_ids(seed),
      m_clock(std::move(uptime)),
      m_tally(game, m_shelf, store, today)
{
    const bool wasDamaged = store.load(
        name(), [this](const QJsonObject &json) { m_shelf = files::readShelf(m_game, json); });
    m_clock.reset(current().elapsedMs);

    connect(&m_clock, &PlayClock::ticked, this, [this] {
        emit secondsChanged();
        if (m_clock.isRunning() && seconds() % secondsBetweenClockSaves == 0)
            save();
    });
    connect(&today, &Today::changed, this, &Session::changed);
    connect(&m_tally, &Tally::shelfChanged, this, &Session::save);
    connect(&m_tally, &Tally::digestChanged, this, &Session::changed);
    if (wasDamaged) {
        save();
        records()->load();
    }
    m_tally.storePending();
}

Session::~Session()
{
    if (m_clock.isRunning())
        save();
}

QString Session::name() const
{
    return files::gameName(m_game);
}

const SavedGame &Session::current() const
{
    static const SavedGame none;
    return hasGame() ? m_shelf.games.constFirst() : none;
}

void Session::setInView(bool inView)
{
    if (std::exchange(m_inView, inView) == inView)
        return;
    if (m_clock.isRunning())
        save();
    runClock();
    emit inViewChanged();
}

bool Session::leadsToNextLevel() const
{
    return current().won && level() > 0 && level() < files::levelCount(m_game);
}

bool Session::canContinue() const
{
    return m_shelf.toContinue() != nullptr && m_shelf.toContinue()->isInProgress();
}

int Session::movesToContinue() const
{
    return canContinue() ? m_shelf.toContinue()->moves : 0;
}

QString Session::modeToContinue() const
{
    return canContinue() ? m_shelf.toContinue()->mode : QString();
}

Session::Daily Session::daily() const
{
    const SavedGame *game = m_shelf.find(dailyOn(m_today.date()).slot());
    if (game == nullptr || game->isUntouched())
        return NotBegun;
    if (!game->finished)
        return Begun;
    return game->won ? DailyWon : DailyLost;
}

int Session::streak() const
{
    return m_shelf.digest.streak.lengthOn(files::dayOf(m_today.date()));
}

QList<int> Session::levelStars() const
{
    return m_shelf.levelStars(files::levelCount(m_game));
}

int Session::nextLevel() const
{
    return m_shelf.nextLevel(files::levelCount(m_game));
}

void Session::setDailyVariant(const QString &variant)
{
    m_dailyVariant = variant;
    emit changed();
}

void Session::start(SavedGame game)
{
    game.id = newId();
    switchGame([&] { m_justReplaced = m_shelf.put(game); });
    if (m_justReplaced)
        emit replaced();
}

void Session::replaceUntouched(SavedGame game)
{
    game.id = newId();
    switchGame([&] {
        if (m_shelf.bringForward(game.slot()) && isUntouched())
            m_shelf.games.removeFirst();
        m_shelf.put(game);
    });
}

bool Session::open(const QString &mode)
{
    if (mode == u"daily") {
        openDaily();
        return true;
    }
    if (mode == u"latest" && current().isInProgress())
        return true;
    if (mode.isEmpty() || mode == u"latest")
        return m_shelf.toContinue() != nullptr && resume(m_shelf.toContinue()->slot());
    const auto game = std::ranges::find(std::as_const(m_shelf.games), mode, &SavedGame::mode);
    return game != m_shelf.games.cend() && resume(game->slot());
}

bool Session::resume(const QString &slot)
{
    const SavedGame *game = m_shelf.find(slot);
    if (game == nullptr || game->finished)
        return false;
    if (game != &current())
        switchGame([&] { m_shelf.bringForward(slot); });
    return true;
}

bool Session::resumeLevel(int level)
{
    const QString slot = SavedGame{.level = level}.slot();
    const SavedGame *game = m_shelf.find(slot);
    return game != nullptr && game->level == level && resume(slot);
}

void Session::replay()
{
    const SavedGame &game = current();
    // What was shown the first time is still known.
    SavedGame again{.mode = u"replay"_s, .code = game.code, .hinted = game.hinted};
    if (!game.date.isValid()) {
        again.mode = game.mode;
        again.level = game.level;
        again.variant = game.variant;
    }
    start(again);
}

bool Session::returnToFreeGame()
{
    const SavedGame *free = m_shelf.find(SavedGame().slot());
    return free != nullptr && free != &current() && free->isInProgress() && resume(free->slot());
}

void Session::openDaily(const QString &date)
{
    m_today.refresh();
    const QDate day = date.isEmpty() ? m_today.date() : files::parseDate(date);
    if (!day.isValid() || day > m_today.date())
        return;
    SavedGame game = dailyOn(day);
    const SavedGame *known = m_shelf.find(game.slot());
    // Today's is played once. A past one that is finished can be played again.
    if (known != nullptr && (known->isInProgress() || (known->finished && game.begunOnItsDay))) {
        switchGame([&] { m_shelf.bringForward(game.slot()); });
        return;
    }
    game.code = files::dailyCode(m_game, day, m_dailyVariant);
    replaceUntouched(game);
}

void Session::restore()
{
    if (canRestore())
        switchGame([this] { m_shelf.restore(); });
}

void Session::recordPlay(const QJsonObject &play, int moves)
{
    m_shelf.games.first().play = play;
    m_shelf.games.first().moves = moves;
    m_justReplaced = false;
    runClock();
    save();
    emit played();
    emit changed();
}

void Session::recordEnd(const QJsonObject &play, Result result)
{
    SavedGame &game = m_shelf.games.first();
    game.finished = true;
    game.won = result.outcome == Outcome::Won;

    if (result.seconds == 0)
        result.seconds = seconds();
    m_tally.count(game, result);
    recordPlay(play, result.moves);
    m_tally.storePending();
}

void Session::recordUnsaved(Result result)
{
    m_tally.count(newId(), std::move(result));
    save();
    m_tally.storePending();
}

void Session::markHinted()
{
    if (isHinted() || isFinished())
        return;
    m_shelf.games.first().hinted = true;
    save();
    emit changed();
}

void Session::adopt(const files::Shelf &shelf, const std::vector<Result> &results,
                    const std::function<void(Adopted)> &done)
{
    std::vector<Result> all = results;
    mergeResults(all, shelf.pending);
    records()->add(all, [this, shelf, done](const Records::Snapshot &merged) {
        Adopted adopted{merged.added, 0};
        switchGame([&] { adopted.gamesLeftOut = m_shelf.adopt(shelf, merged.results); });
        done(adopted);
    });
}

void Session::save()
{
    bankTime();
    m_store.save(name(), files::toJson(m_shelf));
}

QString Session::newId()
{
    return QString::number(m_ids.next(), 16);
}

SavedGame Session::dailyOn(QDate date) const
{
    return {.mode = u"daily"_s,
            .date = date,
            .variant = m_dailyVariant,
            .begunOnItsDay = date == m_today.date()};
}

void Session::switchGame(const std::function<void()> &changeShelf)
{
    bankTime();
    m_justReplaced = false;
    changeShelf();
    m_shelf.tidy(m_today.date());
    m_clock.reset(current().elapsedMs);
    runClock();
    save();
    emit switched();
    emit changed();
}

void Session::bankTime()
{
    if (hasGame())
        m_shelf.games.first().elapsedMs = m_clock.elapsedMs();
}

void Session::runClock()
{
    m_clock.setRunning(m_inView && current().isInProgress());
}

} // namespace tercet
