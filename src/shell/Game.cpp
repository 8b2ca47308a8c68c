#include "Game.h"

#include "Dates.h"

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
    refreshProgress();
}

void Game::play()
{
    if (m_progress.playsLevel)
        openLevel(m_progress.nextLevel);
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
        openLevel(m_progress.nextLevel);
    else if (!resumeInSlot(mode, [&](const SavedGame &game) { return game.mode == mode; }))
        start(mode, deal(mode, 0));
}

void Game::openLevel(int level)
{
    const int mode = *modeFrom(m_format.modes, Mode::Levels);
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
    const int mode = *modeFrom(m_format.modes, Mode::Code);
    // Opening the same code again goes back to that game rather than wiping it.
    if (!resumeInSlot(mode, [&](const SavedGame &game) { return game.code == code; }))
        start(mode, code.toStdString());
}

void Game::playAgain()
{
    const int mode = m_format.modes[m_session.mode()].again;
    if (m_session.leadsToNextLevel())
        openLevel(m_session.level() + 1);
    else
        start(mode, deal(mode, 0));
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
    if (named != m_format.launchModes.end())
        open(named->mode);
    else
        play();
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
