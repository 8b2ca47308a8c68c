#pragma once

#include "PackRun.h"
#include "Session.h"

namespace tercet {

/// Where the player stands in the pack on screen, if any.
/// GuessModel plays the word, and tells it of the round.
class PackModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by GuessModel")
    Q_PROPERTY(bool active READ isActive NOTIFY changed FINAL)
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    /// "Word 3 of 20".
    Q_PROPERTY(int number READ number NOTIFY changed FINAL)
    Q_PROPERTY(int total READ total NOTIFY changed FINAL)
    Q_PROPERTY(int longestClue READ longestClue NOTIFY changed FINAL)
    /// With the word blanked out until it is settled.
    Q_PROPERTY(QString clue READ clue NOTIFY changed FINAL)
    /// Where a hyphen or an apostrophe stands, such as "•••-••-••••". Empty if the word has none.
    Q_PROPERTY(QString shape READ shape NOTIFY changed FINAL)
    Q_PROPERTY(bool awaitsAccents READ awaitsAccents NOTIFY changed FINAL)
    /// For each letter then, the forms that it may take.
    Q_PROPERTY(QStringList forms READ forms NOTIFY changed FINAL)
    Q_PROPERTY(bool settled READ isSettled NOTIFY changed FINAL)
    /// Of a word that is settled.
    Q_PROPERTY(QString spelling READ spelling NOTIFY changed FINAL)
    Q_PROPERTY(bool wrongAccents READ hasWrongAccents NOTIFY changed FINAL)
    /// Those that are settled, and were not right.
    Q_PROPERTY(QStringList missedWords READ missedWords NOTIFY changed FINAL)

public:
    PackModel(Session &session, const words::Round &round);

    bool isActive() const { return m_run.has_value(); }
    QString name() const { return m_run ? QString::fromStdString(m_run->pack().name) : QString(); }
    int number() const { return m_run ? m_run->place() + 1 : 0; }
    int total() const { return m_run ? static_cast<int>(m_run->order().size()) : 0; }
    int longestClue() const;
    QString clue() const;
    QString shape() const;
    bool awaitsAccents() const { return m_run && m_run->awaitsAccents(m_round); }
    QStringList forms() const;
    bool isSettled() const { return m_run && m_run->isSettled(m_round); }
    QString spelling() const;
    bool hasWrongAccents() const
    {
        return isSettled() && m_run->scores(m_round).back().wrongAccents;
    }
    QStringList missedWords() const;
    /// Their places in the pack.
    QJsonArray missedPlaces() const;
    bool holds(std::string_view letters) const;

    /// Follows the session's game.
    void load();
    /// Saves the run, with this record of the round.
    void record(const QJsonObject &roundRecord);

    /// A character for each letter.
    Q_INVOKABLE void spell(const QString &letters);
    Q_INVOKABLE void nextWord();
    /// Of a finished first go. Empty if the name is.
    Q_INVOKABLE QString replyCode(const QString &player) const;

signals:
    void changed();
    /// The saved round is no longer the one on screen.
    void advanced();

private:
    Session &m_session;
    const words::Round &m_round;
    std::optional<words::PackRun> m_run;
};

} // namespace tercet
