#include "Game.h"

#include "Dates.h"
#include "Languages.h"

namespace tercet {

Game::Game(const GameFormat &format, const Services &services, const QString &infoFile)
    : m_format(format),
      m_services(services),
      m_info(QStringLiteral("qrc:/qt/qml/Tercet/") + infoFile),
      m_random(services.seed),
      m_session(format, services.store, services.today, services.uptime, m_random.next()),
      m_results(format, services.store, services.today)
{
    connect(&m_session, &Session::counted, &m_results, &Results::add);
    connect(&m_session, &Session::changed, this, &Game::refreshProgress);
    connect(&m_results, &Results::changed, this, &Game::refreshProgress);
    connect(&services.language, &Language::currentChanged, this, &Game::refreshProgress);
    m_results.load();
}

void Game::play()
{
    if (m_progress.playsLevel)
        openLevel(m_progress.levelMode, m_progress.nextLevel());
    else if (!resume(m_session.saves().toContinue(m_services.today.date())))
        playAgain();
}

void Game::open(int mode)
{
    if (mode < 0 || mode >= std::ssize(m_format.modes))
        return;
    if (m_format.modes[mode].source == Mode::Daily)
        openDaily();
    else if (m_format.modes[mode].source == Mode::Levels)
        openLevel(mode, m_progress.nextLevelIn(mode));
    else if (!resumeInSlot(mode, [&](const SavedGame &game) { return game.mode == mode; }))
        startNew(mode);
}

void Game::openLevel(int mode, int level)
{
    if (!m_progress.ladders.contains(mode))
        return;
    level = std::clamp(level, 1, m_format.modes[mode].levels);
    if (!resumeInSlot(mode, [&](const SavedGame &game) { return game.level == level; }))
        start(mode, deal(mode, level), level);
}

void Game::openDaily(const QString &date)
{
    m_services.today.refresh();
    const QDate day = date.isEmpty() ? m_services.today.date() : parseDate(date);
    if (!day.isValid() || day > m_services.today.date())
        return;
    m_session.openDaily(day, dailyLanguage());
    emit opened(m_session.mode());
}

void Game::openCode(const QString &code)
{
    openCodeAs(*modeFrom(m_format.modes, Mode::Code), code);
}

void Game::openCodeAs(int mode, const QString &code)
{
    if (!resumeInSlot(mode, [&](const SavedGame &game) { return game.code == code; }))
        start(mode, code.toStdString());
}

void Game::playAgain()
{
    if (m_session.leadsToNextLevel())
        openLevel(m_session.mode(), m_session.level() + 1);
    else
        startNew(m_format.rulesOf(m_session.code()).freeMode);
}

void Game::restore()
{
    resume(m_session.saves().asideIn(m_session.current()));
}

void Game::reopen(const Result &result)
{
    if (!canReopen(result))
        return;
    const int mode = *modeNamed(m_format.modes, result.mode);
    const QString id = QString::fromStdString(result.id);
    const QString code =
        QString::fromStdString(result.level > 0 ? deal(mode, result.level) : result.code);
    // Its slot is apart, so looking back sets no game aside and no level back.
    const int replay = *modeFrom(m_format.modes, Mode::Replay);
    if (m_session.showFinished(id)) {
        emit opened(mode);
    } else if (result.daily
               && (code.isEmpty()
                   || code == m_session.dailyCode(dateOf(*result.daily), dailyLanguage()))) {
        openDaily(dateOf(*result.daily).toString(Qt::ISODate));
    } else if (code.isEmpty()) {
        open(mode);
    } else if (!resumeInSlot(replay, [&](const SavedGame &game) { return game.code == code; })) {
        m_session.start({.mode = replay, .code = code, .seen = true});
        emit opened(replay);
    }
}

bool Game::canReopen(const Result &result) const
{
    const std::optional<int> mode = modeNamed(m_format.modes, result.mode);
    if (!mode || (result.daily && dateOf(*result.daily) > m_services.today.date()))
        return false;
    if (result.level > 0)
        return result.level <= m_format.modes[*mode].levels;
    if (result.code.empty())
        return result.daily || m_format.modes[*mode].slot.empty();
    // A backup may hold any text there.
    const auto found = findPuzzle(QString::fromStdString(result.code), {&m_format});
    const auto *puzzle = std::get_if<FoundPuzzle>(&found);
    return puzzle != nullptr && puzzle->code.toStdString() == result.code;
}

bool Game::owns(const QString &code) const
{
    return std::ranges::any_of(m_format.codes(),
                               [text = code.toStdString()](const CodeFormat &kind) {
                                   return text.starts_with(kind.prefix);
                               });
}

Recap Game::recap() const
{
    return recapOf(m_session.hasGame() ? &m_session.current() : nullptr);
}

Recap Game::dailyRecap() const
{
    return recapOf(dailyOfTheDay());
}

bool Game::isDayDone() const
{
    const SavedGame *daily = dailyOfTheDay();
    return daily != nullptr && daily->isFinished();
}

void Game::launch(const QString &modeName)
{
    const auto named = std::ranges::find(m_format.launchModes, modeName, &LaunchMode::name);
    if (modeName.isEmpty()) {
        const SavedGame *last = m_session.current().isInProgress()
                                    ? &m_session.current()
                                    : m_session.saves().toContinue(m_services.today.date());
        if (resume(last))
            return;
    }
    if (named != m_format.launchModes.end()) {
        open(named->mode);
        return;
    }
    // As released, whatever has been added since: the first levels, or a game by the first rules.
    const std::optional<int> levels = modeFrom(m_format.modes, Mode::Levels);
    if (levels && m_progress.playsLevel && !m_progress.ladders[*levels].isDone())
        open(*levels);
    else
        startNew(m_format.ruleSets.first().freeMode);
}

int Game::reload(const QList<SavedGame> &offered)
{
    m_results.load();
    return m_session.reload(offered);
}

void Game::start(int mode, const std::string &code, int level, const QJsonObject &options)
{
    m_session.start(
        {.mode = mode, .code = QString::fromStdString(code), .level = level, .options = options});
    emit opened(mode);
}

bool Game::resume(const SavedGame *game)
{
    if (!m_session.resume(game))
        return false;
    emit opened(m_session.mode());
    return true;
}

// The game put aside counts too, since dealing another would push it out.
bool Game::resumeInSlot(int mode, const SaveSlots::Test &isWanted)
{
    const SavedGame *own = m_session.saves().inSlotOf({.mode = mode});
    if (own != nullptr && isWanted(*own))
        return resume(own);
    const SavedGame *aside = m_session.saves().asideIn({.mode = mode});
    return aside != nullptr && isWanted(*aside) && resume(aside);
}

Recap Game::recapOf(const SavedGame *saved) const
{
    if (saved == nullptr)
        return {};
    Recap made{.code = saved->code,
               .finished = saved->isFinished(),
               .won = saved->standing.won,
               .hinted = saved->hinted,
               .feat = saved->standing.moves,
               .seconds = static_cast<int>(saved->elapsedMs / 1000)};
    describe(*saved, made);
    return made;
}

// The day counts a daily of any language: a win first, then one that is over.
const SavedGame *Game::dailyOfTheDay() const
{
    const auto dailyIn = [this](const QString &language) {
        return m_session.saves().inSlotOf({.mode = *modeFrom(m_format.modes, Mode::Daily),
                                           .date = m_services.today.date(),
                                           .language = language});
    };
    const auto rankOf = [](const SavedGame *game) {
        return game != nullptr && game->isFinished() ? 1 + (game->standing.won ? 1 : 0) : 0;
    };
    const SavedGame *best = dailyIn(dailyLanguage());
    for (const QString &language : languages())
        best = std::ranges::max(best, dailyIn(language), {}, rankOf);
    return best;
}

QString Game::dailyLanguage() const
{
    return m_format.dailyPerLanguage ? m_services.language.current() : QString();
}

void Game::refreshProgress()
{
    const Progress now = Progress::of(m_format, m_session.saves(), m_results.statistics(),
                                      m_services.today.date(), dailyLanguage());
    if (std::exchange(m_progress, now) != now)
        emit progressChanged();
}

GameFormats formatsOf(const QList<GameEntry> &games)
{
    GameFormats formats;
    for (const GameEntry &entry : games)
        formats.append(entry.format);
    return formats;
}

} // namespace tercet
