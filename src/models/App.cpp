#include "App.h"

#include "Puzzles.h"

#include <QFile>
#include <QGuiApplication>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace tercet {

static_assert(App::Unplayable - App::NotFound == static_cast<int>(CodeError::Unplayable));

App::App(const Environment &environment, QObject *parent)
    : QObject(parent),
      m_documentsDir(environment.documentsDir),
      m_seeds(environment.seed),
      m_store(environment.dataDir, m_notices),
      m_today(environment.now),
      m_settings(m_store),
      m_language(m_settings, environment.systemLanguages),
      m_backups(*this)
{
    for (const Game game : allGames) {
        auto session =
            std::make_unique<Session>(game, m_store, m_today, environment.uptime, m_seeds.next());
        // With a parent, QML does not take it for its own when session() returns it.
        session->setParent(this);
        m_sessions.at(static_cast<std::size_t>(game)) = std::move(session);
    }

    const auto followLanguage = [this] {
        sessionOf(Game::Words).setDailyVariant(m_language.current());
        if (m_words)
            m_words->preferLanguage(m_language.current());
    };
    followLanguage();
    connect(&m_language, &Language::currentChanged, this, followLanguage);
    if (auto *gui = qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        connect(gui, &QGuiApplication::applicationStateChanged, this, &App::setApplicationState);
}

QString App::documentsDir() const
{
    if (!m_documentsDir.isEmpty())
        return m_documentsDir;
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QDir(usual).exists() ? usual : QDir::homePath();
}

FileBrowser *App::fileBrowser()
{
    if (!m_fileBrowser)
        m_fileBrowser = std::make_unique<FileBrowser>(documentsDir());
    return m_fileBrowser.get();
}

GridModel *App::proximity()
{
    if (!m_proximity)
        m_proximity = std::make_unique<GridModel>(sessionOf(Game::Proximity), m_seeds.next());
    return m_proximity.get();
}

EditorModel *App::editor()
{
    if (!m_editor)
        m_editor = std::make_unique<EditorModel>(m_settings);
    return m_editor.get();
}

GuessModel *App::words()
{
    if (!m_words) {
        m_words = std::make_unique<GuessModel>(sessionOf(Game::Words), *wordLists(),
                                               m_language.current(), m_seeds.next());
    }
    return m_words.get();
}

WordLists *App::wordLists()
{
    if (!m_wordLists)
        m_wordLists = std::make_unique<WordLists>(m_store, m_seeds.next());
    return m_wordLists.get();
}

UnitModel *App::lasso()
{
    if (!m_lasso)
        m_lasso = std::make_unique<UnitModel>(sessionOf(Game::Lasso), m_seeds.next());
    return m_lasso.get();
}

Session *App::session(const QString &game)
{
    const std::optional<Game> named = files::gameNamed(game);
    return named ? &sessionOf(*named) : nullptr;
}

App::CodeProblem App::openCode(const QString &message)
{
    const auto found = files::findPuzzle(message);
    if (const auto *error = std::get_if<CodeError>(&found))
        return static_cast<CodeProblem>(NotFound + static_cast<int>(*error));
    const auto &[game, code] = std::get<files::FoundPuzzle>(found);
    Session &target = sessionOf(game);
    const files::SavedGame shared{.mode = u"shared"_s, .code = code};
    // Opening the same code again goes back to that game rather than wiping it.
    const files::SavedGame *known = target.shelf().find(shared.slot());
    if (known == nullptr || known->code != code || !target.resume(shared.slot()))
        target.start(shared);
    if (game == Game::Lasso)
        lasso()->showMatch();
    emit codeOpened(target.name());
    return Opened;
}

QString App::licence(const QString &name) const
{
    QFile file(u":/licences/%1.txt"_s.arg(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

void App::setApplicationState(Qt::ApplicationState state)
{
    const bool suspended = state == Qt::ApplicationSuspended || state == Qt::ApplicationHidden;
    if (suspended)
        m_today.sleep();
    else
        m_today.refresh();
    if (std::exchange(m_suspended, suspended) == suspended)
        return;
    emit suspendedChanged();
    // Nothing is on screen to hold up, and Android may now kill the process without a word.
    if (suspended)
        m_store.flush();
}

} // namespace tercet
