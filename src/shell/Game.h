#pragma once

#include "Language.h"
#include "Progress.h"
#include "Recap.h"
#include "Results.h"
#include "Session.h"

#include <QUrl>

namespace tercet {

/// What the app lends to a game.
struct Services
{
    Store &store;
    Today &today;
    Settings &settings;
    Language &language;
    PlayClock::Uptime uptime;
    std::uint64_t seed = 0;
};

/// What the shell knows of a game. A game adds its models, and says how its puzzles are dealt.
class Game : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    /// The GameInfo that gives the views its names, its picture and its pages.
    Q_PROPERTY(QUrl info MEMBER m_info CONSTANT FINAL)
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(tercet::Results *results READ results CONSTANT FINAL)
    Q_PROPERTY(tercet::Progress progress READ progress NOTIFY progressChanged FINAL)

public:
    const GameFormat &format() const { return m_format; }
    const Services &services() const { return m_services; }
    Session *session() { return &m_session; }
    Results *results() { return &m_results; }
    const Progress &progress() const { return m_progress; }

    // Each of these puts a game on screen, and emits opened().

    /// What the card's main button does.
    Q_INVOKABLE virtual void play();
    /// The unfinished game of this mode, or else a new one.
    Q_INVOKABLE virtual void open(int mode);
    Q_INVOKABLE void openLevel(int mode, int level);
    /// Today's if the date is empty. A date to come is ignored.
    Q_INVOKABLE void openDaily(const QString &date = {});
    /// The code must be one that this game can play.
    virtual void openCode(const QString &code);
    /// A new game: the next level after a won one, else a free one by the same rules.
    Q_INVOKABLE virtual void playAgain();
    /// The game that the one on screen put aside.
    Q_INVOKABLE void restore();
    /// A past game: as it ended if its save is still held, or else its puzzle, to play again.
    void reopen(const Result &result);
    /// With a value of --mode, or an empty one for the game last played.
    void launch(const QString &modeName);

    /// Not a free game of format 1, which kept no code.
    bool canReopen(const Result &result) const;
    Q_INVOKABLE bool owns(const QString &code) const;
    /// Of the game on screen, and of today's daily. Without a code if there is none.
    Q_INVOKABLE tercet::Recap recap() const;
    Q_INVOKABLE tercet::Recap dailyRecap() const;
    /// Today's daily is over, in some language.
    bool isDayDone() const;
    /// See Session::reload().
    virtual int reload(const QList<SavedGame> &offered = {});

signals:
    void opened(int mode);
    void progressChanged();

protected:
    Game(const GameFormat &format, const Services &services, const QString &infoFile);

    /// The code of a level, or of a new puzzle in a mode that needs no choices.
    virtual std::string deal(int mode, int level) = 0;
    /// Fills in what only the game knows.
    virtual void describe(const SavedGame &saved, Recap &recap) const = 0;
    /// A new game of such a mode.
    virtual void startNew(int mode) { start(mode, deal(mode, 0)); }
    /// Goes back to a game of this code rather than wiping it.
    void openCodeAs(int mode, const QString &code);
    void start(int mode, const std::string &code, int level = 0, const QJsonObject &options = {});
    Random &random() { return m_random; }

private:
    bool resume(const SavedGame *game);
    bool resumeInSlot(int mode, const SaveSlots::Test &isWanted);
    Recap recapOf(const SavedGame *saved) const;
    const SavedGame *dailyOfTheDay() const;
    QString dailyLanguage() const;
    void refreshProgress();

    const GameFormat &m_format;
    Services m_services;
    QUrl m_info;
    Random m_random;
    Session m_session;
    Results m_results;
    Progress m_progress;
};

/// A line in the list of games.
struct GameEntry
{
    const GameFormat *format = nullptr;
    Game *(*make)(const Services &services) = nullptr;
};

template <typename Type>
Game *makeGame(const Services &services)
{
    return new Type(services);
}

GameFormats formatsOf(const QList<GameEntry> &games);

} // namespace tercet
