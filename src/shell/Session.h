#pragma once

#include "PlayClock.h"
#include "SaveSlots.h"
#include "Today.h"

#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The game being played, and its clock. A game's model plays current(), reports each move, and
/// reloads when switched() is emitted.
class Session : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by Game")
    Q_PROPERTY(int mode READ mode NOTIFY switched FINAL)
    Q_PROPERTY(QString code READ code NOTIFY switched FINAL)
    /// The version of its code, which says by what rules it is played.
    Q_PROPERTY(int version READ version NOTIFY switched FINAL)
    /// A daily's, as YYYY-MM-DD like every date that a view is given.
    Q_PROPERTY(QString date READ date NOTIFY switched FINAL)
    Q_PROPERTY(int level READ level NOTIFY switched FINAL)
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed FINAL)
    Q_PROPERTY(bool untouched READ isUntouched NOTIFY changed FINAL)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed FINAL)
    Q_PROPERTY(bool hinted READ isHinted NOTIFY changed FINAL)
    /// This is a level, it is won, and it is not the last.
    Q_PROPERTY(bool leadsToNextLevel READ leadsToNextLevel NOTIFY changed FINAL)
    /// This game put another aside, and nothing has been played on it yet.
    Q_PROPERTY(bool justReplaced READ justReplaced NOTIFY changed FINAL)
    Q_PROPERTY(int seconds READ seconds NOTIFY secondsChanged FINAL)
    /// The clock runs only while this holds, from the first move to the last.
    Q_PROPERTY(bool inView READ isInView WRITE setInView NOTIFY inViewChanged FINAL)

public:
    Session(const GameFormat &format, Store &store, Today &today, PlayClock::Uptime uptime,
            std::uint64_t seed);
    ~Session() override { save(); }

    const SaveSlots &saves() const { return m_saves; }
    bool hasGame() const { return !m_saves.isEmpty(); }
    const SavedGame &current() const { return hasGame() ? m_saves.current() : m_none; }
    int mode() const { return current().mode; }
    QString code() const { return current().code; }
    int version() const { return m_format.versionOf(code()); }
    QString date() const { return current().date.toString(Qt::ISODate); }
    int level() const { return current().level; }
    bool canRestore() const { return m_saves.asideIn(current()) != nullptr; }
    bool isUntouched() const { return current().isUntouched(); }
    bool isFinished() const { return current().isFinished(); }
    bool isHinted() const { return current().hinted; }
    bool leadsToNextLevel() const;
    bool justReplaced() const { return m_justReplaced; }
    int seconds() const { return static_cast<int>(m_clock.elapsedMs() / 1000); }
    bool isInView() const { return m_inView; }
    void setInView(bool inView);

    /// Gives the game an id and shows it. One under way in its slot is put aside for Restore.
    void start(SavedGame game);
    /// Shows one of saves(), unless it is null or finished.
    bool resume(const SavedGame *game);
    /// Shows a finished game as it ended, if its save is still held.
    bool showFinished(const QString &id);
    void openDaily(QDate day, const QString &language);
    QString dailyCode(QDate day, const QString &language) const;
    /// The same puzzle as a game of its own, since a finished one has been counted.
    Q_INVOKABLE void retry();
    /// Drops the game on screen, on which nothing was played, and starts this one.
    void replaceUntouched(const SavedGame &game);

    void recordPlay(const QJsonObject &play, int moves);
    /// Records the last move and counts the game. The session fills in all that it knows.
    void recordEnd(const QJsonObject &play, Result result);
    /// Counts a game that has no save.
    void recordUnsaved(int unsavedMode, const Result &result);
    /// Saved with the game, which it leaves untouched.
    void keepOption(const QString &key, const QJsonValue &value);
    /// Notes that the player had help, and what the game wants to remember of it.
    void markHinted(const QJsonObject &options = {});

    /// Reads the database again, keeping the games in memory, and adds games from another device.
    /// Returns how many of those found no place.
    int reload(const QList<SavedGame> &offered = {});
    void save(const std::optional<Result> &result = {});

signals:
    void switched();
    /// A game was put aside, and Restore can bring it back.
    void replaced();
    void played();
    void counted(const tercet::Result &result);
    void changed();
    void secondsChanged();
    void inViewChanged();

private:
    void switchGame(const std::function<void()> &change);
    void record(const QJsonObject &play, Standing standing, const std::optional<Result> &result);
    Result complete(Result result, const SavedGame &game) const;
    void bankTime();
    void runClock() { m_clock.setRunning(m_inView && current().isInProgress()); }

    const GameFormat &m_format;
    Store &m_store;
    Today &m_today;
    Random m_ids;
    PlayClock m_clock;
    SaveSlots m_saves;
    const SavedGame m_none;
    bool m_inView = false;
    bool m_justReplaced = false;
};

} // namespace tercet
