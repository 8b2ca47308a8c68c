#pragma once

#include "SaveSlots.h"
#include "Statistics.h"

#include <QMap>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// How far a player has come in one game: what the home page shows.
struct Progress
{
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(bool canContinue MEMBER canContinue FINAL)
    Q_PROPERTY(int movesToContinue MEMBER movesToContinue FINAL)
    Q_PROPERTY(int modeToPlay MEMBER modeToPlay FINAL)
    Q_PROPERTY(bool playsLevel MEMBER playsLevel FINAL)
    Q_PROPERTY(bool dailyBegun MEMBER dailyBegun FINAL)
    Q_PROPERTY(bool dailyWon MEMBER dailyWon FINAL)
    Q_PROPERTY(bool dailyLost MEMBER dailyLost FINAL)
    Q_PROPERTY(bool dailyFinished READ isDailyFinished FINAL)
    Q_PROPERTY(int dailyMoves MEMBER dailyMoves FINAL)
    Q_PROPERTY(int streak MEMBER streak FINAL)
    Q_PROPERTY(int bestStreak MEMBER bestStreak FINAL)
    Q_PROPERTY(int levelMode MEMBER levelMode FINAL)
    Q_PROPERTY(QList<int> levelStars READ levelStars FINAL)
    Q_PROPERTY(int nextLevel READ nextLevel FINAL)

public:
    struct Ladder
    {
        QList<int> stars;
        int next = 1;

        bool isDone() const { return next > stars.size(); }
        bool operator==(const Ladder &) const = default;
    };

    static Progress of(const GameFormat &format, const SaveSlots &saves,
                       const Statistics &statistics, QDate today, const QString &dailyLanguage);
    bool isDailyFinished() const { return dailyWon || dailyLost; }
    /// The best stars of each level of this mode, 0 for one not yet won.
    Q_INVOKABLE QList<int> starsIn(int mode) const { return ladders.value(mode).stars; }
    /// The level under way, else the first not yet won, else one past the last.
    Q_INVOKABLE int nextLevelIn(int mode) const { return ladders.value(mode).next; }
    QList<int> levelStars() const { return starsIn(levelMode); }
    int nextLevel() const { return nextLevelIn(levelMode); }
    bool operator==(const Progress &) const = default;

    bool canContinue = false;
    int movesToContinue = 0;
    /// Where Continue leads, or Play unless playsLevel.
    int modeToPlay = 0;
    /// Play or Continue leads to nextLevel.
    bool playsLevel = false;
    bool dailyBegun = false;
    bool dailyWon = false;
    bool dailyLost = false;
    int dailyMoves = 0;
    /// Today's is lost in every language, so nothing can save the streak.
    bool dailiesAllLost = false;
    int streak = 0;
    int bestStreak = 0;
    /// By mode, for those that have levels.
    QMap<int, Ladder> ladders;
    /// The one that the card shows: the last played that has levels left, else the newest.
    int levelMode = -1;
};

} // namespace tercet
