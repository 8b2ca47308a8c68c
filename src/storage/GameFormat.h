#pragma once

#include "Files.h"
#include "GameCode.h"
#include "Mode.h"

#include <QDate>
#include <QStringList>

namespace tercet {

struct SavedGame;

/// Where a saved game stands once its moves are replayed.
struct Standing
{
    int moves = 0;
    bool finished = false;
    bool won = false;

    bool operator==(const Standing &) const = default;
};

/// A value of --mode, and the mode that it opens. An empty name stands for no --mode.
struct LaunchMode
{
    QString name;
    int mode = 0;
};

/// One set of rules. The version of a puzzle's code says which set it is played by.
struct RuleSet
{
    /// A value of --rules.
    QString name;
    /// The mode that deals a new game by these rules.
    int freeMode = 0;
    /// The same on every platform and in every release.
    std::string (*dailyCode)(QDate date, const QString &language) = nullptr;
};

/// What shared code must know of a game to name, store and compare it.
struct GameFormat
{
    /// In the database, in backups and on the command line.
    QString id;
    CodeFormat code;
    /// A second kind of code, if it has one, that holds a whole pack of puzzles.
    std::optional<CodeFormat> packCode = {};
    Modes modes;
    QList<LaunchMode> launchModes;
    /// Each language has a daily of its own.
    bool dailyPerLanguage = false;
    /// Its results are compared by score, and not by moves.
    bool scoresPoints = false;
    /// The order in which its kinds of result are listed, unless they begin with a number.
    QStringList kinds = {};
    /// The option that format 1 saved as "variant".
    QString variantOption = {};
    /// Plays every move through the rules. Throws BadFile at the first that they refuse.
    Standing (*standingOf)(const SavedGame &saved) = nullptr;
    /// Of two states of one game, whether the first leads on to the second.
    bool (*leadsTo)(const SavedGame &earlier, const SavedGame &later) = nullptr;
    /// One for each version of its codes. The last is the daily's, and that of any later version.
    QList<RuleSet> ruleSets;

    /// Its code, and its packCode.
    std::vector<CodeFormat> codes() const;
    /// 1 for what is no code of this game.
    int versionOf(const QString &gameCode) const;
    const RuleSet &rulesOf(const QString &gameCode) const
    {
        return ruleSets[std::min<qsizetype>(versionOf(gameCode), ruleSets.size()) - 1];
    }
    /// A day keeps the rules that it was played by. Format 1 kept an empty code.
    QString dailyCode(QDate date, const QString &language, const QStringList &played = {}) const;
};

/// Thrown for a sound code whose puzzle cannot be played.
class BadPuzzle : public BadFile
{
public:
    explicit BadPuzzle(CodeError why) : BadFile(Damaged), flaw(why) {}

    CodeError flaw;
};

using GameFormats = QList<const GameFormat *>;

/// Of a file that holds a code.
inline constexpr QStringView codeFileSuffix = u"tercet";
/// The longest message that a code of any kind is looked for in.
inline constexpr std::size_t maxPackMessageBytes = std::size_t{512} * 1024;

struct FoundPuzzle
{
    const GameFormat *game = nullptr;
    /// The code alone, in its usual spelling.
    QString code;
};

/// The first code in a message, if its game can play it.
std::variant<FoundPuzzle, CodeError> findPuzzle(const QString &message, const GameFormats &games);
/// Those of its first twelve codes that can be played, each once.
QList<FoundPuzzle> findPuzzles(const QString &message, const GameFormats &games);
/// The text of a file that holds a code, such as a pack's. Empty if it cannot be read, or is not
/// text.
QString messageIn(const QString &fileName);
/// How their codes begin, such as "WORD1".
QStringList codePrefixes(const GameFormats &games);

} // namespace tercet
