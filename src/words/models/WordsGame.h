#pragma once

#include "Game.h"
#include "Notebook.h"
#include "PackModel.h"

namespace tercet {

/// What the player chooses for a custom round. It is kept with the settings.
struct RoundChoices
{
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(int length MEMBER length FINAL)
    Q_PROPERTY(int tries MEMBER tries FINAL)
    Q_PROPERTY(QString language MEMBER language FINAL)
    Q_PROPERTY(bool counted MEMBER counted FINAL)
    Q_PROPERTY(bool hard MEMBER hard FINAL)
    Q_PROPERTY(bool anyLetters MEMBER anyLetters FINAL)

public:
    int length = 0;
    int tries = 0;
    QString language;
    bool counted = false;
    bool hard = false;
    bool anyLetters = false;
};

/// Words: its models, and how its rounds are dealt.
class WordsGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::GuessModel *guesses READ guesses CONSTANT FINAL)
    Q_PROPERTY(tercet::PackModel *pack READ pack CONSTANT FINAL)
    /// The pack on screen has a finished first go.
    Q_PROPERTY(bool hasPackResult READ hasPackResult NOTIFY sessionChanged FINAL)
    // What a player is still to be told: all about the marks, their legend, and how letters repeat.
    Q_PROPERTY(bool isFirstRound READ isFirstRound NOTIFY progressChanged FINAL)
    Q_PROPERTY(bool teachesMarks READ teachesMarks NOTIFY progressChanged FINAL)
    Q_PROPERTY(bool teachesRepeats READ teachesRepeats NOTIFY progressChanged FINAL)
    Q_PROPERTY(tercet::WordLists *lists READ lists CONSTANT FINAL)
    Q_PROPERTY(tercet::Notebook *notebook READ notebook CONSTANT FINAL)
    Q_PROPERTY(
        tercet::RoundChoices choices READ choices WRITE setChoices NOTIFY choicesChanged FINAL)

public:
    explicit WordsGame(const Services &lent);

    /// Made when first asked for, because it may read a long list.
    GuessModel *guesses()
    {
        return m_guesses ? &*m_guesses
                         : &m_guesses.emplace(sessionOf(words::roundRules()), m_lists);
    }
    PackModel *pack() { return m_pack ? &*m_pack : &m_pack.emplace(packSession(), m_lists); }
    bool isFirstRound() const { return gamesPlayed() == 0; }
    bool teachesMarks() const { return gamesPlayed() < 3; }
    bool teachesRepeats() const { return gamesPlayed() < 10; }
    WordLists *lists() { return &m_lists; }
    Notebook *notebook() { return &m_notebook; }
    RoundChoices choices() const;
    void setChoices(const RoundChoices &chosen);

    /// By the choices. With a list, the round starts once that is read, and may be of any length.
    Q_INVOKABLE void playCustom(const QString &listId = {}, bool anyLength = false);
    /// By the Classic rules.
    Q_INVOKABLE void playList(const QString &listId) { dealRound(0, {}, {}, listId); }
    void playAgain() override;
    Q_INVOKABLE void playPack(const QString &packId);
    /// The pack on screen from its first word. Once its result is made, that is a second go.
    Q_INVOKABLE void restartPack();
    /// The finished first goes at a stored pack, newest first: the "key" of each, its "player" if
    /// it was sent, and its "score" out of "total".
    Q_INVOKABLE QVariantList runsOf(const QString &packId);
    Q_INVOKABLE void showRun(const QString &key);
    /// At the words that were missed in the pack on screen.
    Q_INVOKABLE void playSecondGo();
    bool hasPackResult()
    {
        return packSession().hasGame() && !finishedRuns(packSession().code()).isEmpty();
    }
    /// The latest finished first go at the pack on screen.
    Q_INVOKABLE void showPackResult();
    /// The name last sent with a result.
    Q_INVOKABLE QString playerName() const
    {
        return services().settings.value(u"playerName").toString();
    }
    Q_INVOKABLE void setPlayerName(const QString &name)
    {
        services().settings.set(u"playerName", name);
    }
    /// What the results in the mode on screen add up to, as of now.
    Q_INVOKABLE tercet::Results *resultsOfMode();
    void reload() override;
    /// The code of a Classic round on a typed word. Empty if that is not a playable word.
    Q_INVOKABLE QString challengeCode(const QString &word, const QString &language) const;

signals:
    void choicesChanged();

protected:
    std::string deal(int mode, int level) override;
    void startNew(int mode) override;

private:
    Session &packSession() { return sessionOf(words::packRules()); }
    QList<SaveRow> finishedRuns(const QString &code);
    void openPack(const QString &code);
    void dealRound(int length, const QString &language, words::Rules rules, const QString &listId);
    std::optional<words::Word> dealFrom(const QString &listId,
                                        std::span<const words::Vocabulary> vocabularies);
    void startMissed();
    void followLanguage();

    WordLists m_lists;
    Notebook m_notebook;
    Results m_resultsOfMode;
    std::optional<GuessModel> m_guesses;
    std::optional<PackModel> m_pack;
};

} // namespace tercet
