#pragma once

#include "Backups.h"
#include "EditorModel.h"
#include "FileBrowser.h"
#include "GridModel.h"
#include "GuessModel.h"
#include "Language.h"
#include "Notices.h"
#include "Session.h"
#include "Settings.h"
#include "Store.h"
#include "UnitModel.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace tercet {

/// What the app takes from the world outside, so that tests can supply their own.
struct Environment
{
    QString dataDir;
    std::uint64_t seed = 0;
    /// The system's languages, most wanted first, such as "fr-CA".
    QStringList systemLanguages;
    Today::Now now = [] { return QDateTime::currentDateTime(); };
    PlayClock::Uptime uptime = PlayClock::systemUptime;
    /// Where the player's own files are looked for first. If empty, the system's folder for them.
    QString documentsDir = {};
};

/// Everything the views need. A game's model is made when it is first asked for.
class App : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(App)
    QML_UNCREATABLE("Passed to Main.qml")
    Q_PROPERTY(tercet::Settings *settings READ settings CONSTANT FINAL)
    Q_PROPERTY(tercet::Language *language READ language CONSTANT FINAL)
    Q_PROPERTY(tercet::Notices *notices READ notices CONSTANT FINAL)
    Q_PROPERTY(tercet::Backups *backups READ backups CONSTANT FINAL)
    Q_PROPERTY(tercet::FileBrowser *fileBrowser READ fileBrowser CONSTANT FINAL)
    Q_PROPERTY(tercet::GridModel *proximity READ proximity CONSTANT FINAL)
    Q_PROPERTY(tercet::EditorModel *editor READ editor CONSTANT FINAL)
    Q_PROPERTY(tercet::GuessModel *words READ words CONSTANT FINAL)
    Q_PROPERTY(tercet::WordLists *wordLists READ wordLists CONSTANT FINAL)
    Q_PROPERTY(tercet::UnitModel *lasso READ lasso CONSTANT FINAL)
    Q_PROPERTY(bool suspended READ isSuspended NOTIFY suspendedChanged FINAL)

public:
    enum CodeProblem { Opened, NotFound, TooLong, NewerVersion, CutShort, Mistyped, Unplayable };
    Q_ENUM(CodeProblem)

    explicit App(const Environment &environment, QObject *parent = nullptr);

    Settings *settings() { return &m_settings; }
    Language *language() { return &m_language; }
    Notices *notices() { return &m_notices; }
    Backups *backups() { return &m_backups; }
    Store &store() { return m_store; }
    Session &sessionOf(Game game) { return *m_sessions.at(static_cast<std::size_t>(game)); }
    QString documentsDir() const;
    FileBrowser *fileBrowser();
    GridModel *proximity();
    EditorModel *editor();
    GuessModel *words();
    WordLists *wordLists();
    UnitModel *lasso();
    bool isSuspended() const { return m_suspended; }

    /// By the game's name.
    Q_INVOKABLE tercet::Session *session(const QString &game);
    /// Starts the puzzle whose code is in this message. A bad code changes nothing.
    Q_INVOKABLE tercet::App::CodeProblem openCode(const QString &message);
    /// The text of a bundled licence, by its name in resources/CMakeLists.txt.
    Q_INVOKABLE QString licence(const QString &name) const;

    void setApplicationState(Qt::ApplicationState state);

signals:
    void codeOpened(const QString &game);
    void suspendedChanged();

private:
    QString m_documentsDir;
    Random m_seeds;
    Notices m_notices;
    Store m_store;
    Today m_today;
    Settings m_settings;
    Language m_language;
    Backups m_backups;
    std::array<std::unique_ptr<Session>, allGames.size()> m_sessions;
    std::unique_ptr<FileBrowser> m_fileBrowser;
    std::unique_ptr<GridModel> m_proximity;
    std::unique_ptr<EditorModel> m_editor;
    std::unique_ptr<WordLists> m_wordLists;
    std::unique_ptr<GuessModel> m_words;
    std::unique_ptr<UnitModel> m_lasso;
    bool m_suspended = false;
};

} // namespace tercet
