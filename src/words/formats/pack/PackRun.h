#pragma once

#include "PackCode.h"
#include "Round.h"
#include "SavedGame.h"

#include <QJsonArray>

namespace tercet::words {

/// A player's way through a pack. The word in play is a Round, which its owner keeps.
class PackRun
{
public:
    /// Throws BadFile.
    explicit PackRun(const SavedGame &saved);

    const Pack &pack() const { return m_pack; }
    /// The places in the pack of the words to play: all of them, or those of a second go.
    const std::vector<int> &order() const { return m_order; }
    /// From 0.
    int place() const { return static_cast<int>(m_done.size()); }
    const PackWord &word() const { return m_pack.words[m_order[m_done.size()]]; }
    Puzzle puzzle() const;

    bool awaitsAccents(const Round &round) const;
    /// The word in play is over, with its accents.
    bool isSettled(const Round &round) const { return round.isOver() && !awaitsAccents(round); }
    /// Of the words that are settled.
    std::vector<WordScore> scores(const Round &round) const;
    Standing standing(const Round &round) const;

    /// The player's spelling, with accents but without hyphens or apostrophes.
    void spell(const QString &spelling) { m_spelt = spelling; }
    /// The round must be settled, and not the last.
    void advance(const Round &round);
    /// Adds the run to the record of the round in play.
    QJsonObject recordWith(QJsonObject record) const;

private:
    WordScore scoreOf(const Round &round) const;

    Pack m_pack;
    std::vector<int> m_order;
    std::vector<WordScore> m_done;
    /// For each word that is done, its guesses; or null, where format 2 kept none.
    QJsonArray m_tried;
    int m_triesBefore = 0;
    QString m_spelt;
};

/// A teacher's sentence often holds the word, or its plural or feminine.
QString withWordBlanked(QString clue, const Word &word);
/// A character for each letter: with its accents, without hyphens or apostrophes, and œ as o and e.
QString accentedLetters(const Word &word);
/// The forms that a player may give a letter of a word, from the bare one on.
QString formsOf(QChar accented);

} // namespace tercet::words
