#pragma once

#include "PlayClock.h"
#include "Tally.h"

namespace tercet {

/// What the three games share: saving, resuming, Restore, the clock, dailies and results.
/// A game's model plays current(), reports each move, and reloads when switched() is emitted.
class Session : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Session)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(QString name READ name CONSTANT FINAL)
    Q_PROPERTY(tercet::Records *records READ records CONSTANT FINAL)

    // The game on screen.
    Q_PROPERTY(QString mode READ mode NOTIFY switched FINAL)
    Q_PROPERTY(QString code READ code NOTIFY switched FINAL)
    Q_PROPERTY(QString date READ date NOTIFY switched FINAL)
    Q_PROPERTY(int level READ level NOTIFY switched FINAL)
    Q_PROPERTY(bool untouched READ isUntouched NOTIFY changed FINAL)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed FINAL)
    Q_PROPERTY(bool hinted READ isHinted NOTIFY changed FINAL)
    /// This is a level, it is won, and it is not the last.
    Q_PROPERTY(bool leadsToNextLevel READ leadsToNextLevel NOTIFY changed FINAL)
    Q_PROPERTY(bool canRestore READ canRestore NOTIFY changed FINAL)
    /// This game replaced another, and nothing has been played on it yet.
    Q_PROPERTY(bool justReplaced READ justReplaced NOTIFY changed FINAL)
    Q_PROPERTY(int seconds READ seconds NOTIFY secondsChanged FINAL)
    /// The clock runs only while this holds, from the first move to the last.
    Q_PROPERTY(bool inView READ isInView WRITE setInView NOTIFY inViewChanged FINAL)

    // For the home card.
    Q_PROPERTY(bool canContinue READ canContinue NOTIFY changed FINAL)
    Q_PROPERTY(int movesToContinue READ movesToContinue NOTIFY changed FINAL)
    Q_PROPERTY(QString modeToContinue READ modeToContinue NOTIFY changed FINAL)
    Q_PROPERTY(Daily daily READ daily NOTIFY changed FINAL)
    Q_PROPERTY(int streak READ streak NOTIFY changed FINAL)
    /// The best stars of each level, 0 for one not yet won. Empty in a game without levels.
    Q_PROPERTY(QList<int> levelStars READ levelStars NOTIFY changed FINAL)
    /// The level under way, else the first not yet won, else one past the last.
    Q_PROPERTY(int nextLevel READ nextLevel NOTIFY changed FINAL)

public:
    enum Daily { NotBegun, Begun, DailyWon, DailyLost };
    Q_ENUM(Daily)

    Session(Game game, Store &store, Today &today, PlayClock::Uptime uptime, std::uint64_t seed);
    ~Session() override;

    Game game() const { return m_game; }
    QString name() const;
    Records *records() { return &m_tally.records(); }
    const files::Shelf &shelf() const { return m_shelf; }
    bool hasGame() const { return !m_shelf.games.isEmpty(); }
    const files::SavedGame &current() const;

    QString mode() const { return current().mode; }
    QString code() const { return current().code; }
    QString date() const { return current().date.toString(Qt::ISODate); }
    int level() const { return current().level; }
    bool isUntouched() const { return current().isUntouched(); }
    bool isFinished() const { return current().finished; }
    bool isHinted() const { return current().hinted; }
    bool leadsToNextLevel() const;
    bool canRestore() const { return m_shelf.previous.has_value(); }
    bool justReplaced() const { return m_justReplaced; }
    int seconds() const { return static_cast<int>(m_clock.elapsedMs() / 1000); }
    bool isInView() const { return m_inView; }
    void setInView(bool inView);
    bool canContinue() const;
    int movesToContinue() const;
    QString modeToContinue() const;
    Daily daily() const;
    int streak() const;
    QList<int> levelStars() const;
    int nextLevel() const;

    /// Which of a day's dailies is meant: for Words, the language.
    void setDailyVariant(const QString &variant);

    /// Gives the game an id and shows it, in place of any other in its slot.
    void start(files::SavedGame game);
    /// The same, for a game that nobody has played or will miss.
    void replaceUntouched(files::SavedGame game);
    /// Shows an unfinished game of this mode, or the daily. Two more modes are known here: "" is
    /// the game that Continue offers, and "latest" prefers the one last shown. Returns false if
    /// the model must deal a new game.
    bool open(const QString &mode);
    /// Shows this slot's game, if it has one that is not finished.
    bool resume(const QString &slot);
    bool resumeLevel(int level);
    /// The same puzzle as a game of its own, since a finished one has been counted.
    void replay();
    /// From a daily or a level, shows the free game if one is under way, rather than replace it.
    bool returnToFreeGame();
    /// Today's if the date is empty. A date to come is ignored.
    Q_INVOKABLE void openDaily(const QString &date = {});
    Q_INVOKABLE void restore();

    void recordPlay(const QJsonObject &play, int moves);
    /// Records the last move and counts the game. The session fills in all that it knows.
    void recordEnd(const QJsonObject &play, Result result);
    /// Counts a game that was never on the shelf, such as a drill.
    void recordUnsaved(Result result);
    Q_INVOKABLE void markHinted();

    struct Adopted
    {
        int newResults = 0;
        int gamesLeftOut = 0;
    };

    /// Merges another device's games and results, in the background.
    void adopt(const files::Shelf &shelf, const std::vector<Result> &results,
               const std::function<void(Adopted)> &done);
    void save();

signals:
    void switched();
    /// A game was replaced, and Restore can bring it back.
    void replaced();
    void played();
    void changed();
    void secondsChanged();
    void inViewChanged();

private:
    QString newId();
    files::SavedGame dailyOn(QDate date) const;
    void switchGame(const std::function<void()> &changeShelf);
    void bankTime();
    void runClock();

    Game m_game;
    Store &m_store;
    Today &m_today;
    Random m_ids;
    PlayClock m_clock;
    files::Shelf m_shelf;
    Tally m_tally;
    QString m_dailyVariant;
    bool m_inView = false;
    bool m_justReplaced = false;
};

} // namespace tercet
