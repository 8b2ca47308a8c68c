#pragma once

#include "Puzzle.h"
#include "Session.h"
#include "WordLists.h"

namespace tercet {

/// Starts rounds of Words: Classic, custom, or on one of the player's lists.
class RoundDealer : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by GuessModel")

public:
    RoundDealer(Session &session, WordLists &lists, std::uint64_t seed);

    /// The language of Classic rounds to come.
    QString language() const { return m_language; }
    void setLanguage(const QString &language) { m_language = language; }

    files::SavedGame classic();
    void play(const words::Puzzle &puzzle, const QString &mode, const QString &listId = {});
    /// `rules` has tries, counted, hard and anyLetters, each Classic if left out. With a list, the
    /// length may be 0 for any, and the round starts once the list is read.
    Q_INVOKABLE void playCustom(int length, const QString &language, const QVariantMap &rules,
                                const QString &listId = {});
    /// Another round of the same kind as this one.
    void playAnother(const words::Puzzle &last);

    /// The code of a Classic round on a typed word. Empty if that is not a playable word.
    Q_INVOKABLE QString challengeCode(const QString &word, const QString &language) const;

signals:
    /// A custom round has begun.
    void started();

private:
    void deal(int length, const QString &language, words::Rules rules, const QString &listId);

    Session &m_session;
    WordLists &m_lists;
    Random m_random;
    QString m_language;
};

} // namespace tercet
