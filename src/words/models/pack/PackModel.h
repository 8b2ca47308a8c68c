#pragma once

#include "GuessModel.h"
#include "PackRules.h"

namespace tercet {

/// A run through a pack: the guesses at the word in play, and where the player stands in the pack.
/// Its clue has the word blanked out until that is settled.
class PackModel : public GuessModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by WordsGame")
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    /// "Word 3 of 20".
    Q_PROPERTY(int number READ number NOTIFY changed FINAL)
    Q_PROPERTY(int total READ total NOTIFY changed FINAL)
    Q_PROPERTY(int longestClue READ longestClue NOTIFY changed FINAL)
    /// A guide stands beside the first few words.
    Q_PROPERTY(bool nearStart READ isNearStart NOTIFY changed FINAL)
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
    PackModel(Session &session, WordLists &lists);

    QString name() const { return m_run ? QString::fromStdString(m_run->pack().name) : QString(); }
    int number() const { return m_run ? m_run->place() + 1 : 0; }
    int total() const { return m_run ? static_cast<int>(m_run->order().size()) : 0; }
    int longestClue() const;
    bool isNearStart() const { return number() <= 3; }
    QString clue() const override;
    QString answer() const override { return awaitsAccents() ? QString() : GuessModel::answer(); }
    QString shape() const;
    bool awaitsAccents() const { return m_run && m_run->awaitsAccents(round()); }
    QStringList forms() const;
    bool isSettled() const { return m_run && m_run->isSettled(round()); }
    QString spelling() const;
    bool hasWrongAccents() const
    {
        return isSettled() && m_run->scores(round()).back().wrongAccents;
    }
    QStringList missedWords() const;
    /// Their places in the pack.
    QJsonArray missedPlaces() const;

    /// A character for each letter.
    Q_INVOKABLE void spell(const QString &letters);
    Q_INVOKABLE void nextWord();
    /// The result code of a finished first go, whose run then bears that name. Empty if the name
    /// is.
    Q_INVOKABLE QString reply(const QString &player);

signals:
    void changed();

protected:
    bool isListed(std::string_view letters) const override;
    void record(const QJsonObject &play) override;

private:
    void loadRun();
    void addRun(const QString &player);

    WordLists &m_packs;
    std::optional<words::PackRun> m_run;
};

} // namespace tercet
