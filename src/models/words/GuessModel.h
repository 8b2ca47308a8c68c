#pragma once

#include "Round.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace tercet {

/// Words: one row of the model for each try, whether played, being typed or still to come.
class GuessModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(int length READ length NOTIFY dealt FINAL)
    Q_PROPERTY(int tries READ tries NOTIFY dealt FINAL)
    /// The language of this round's words, which may differ from the interface's.
    Q_PROPERTY(QString language READ language NOTIFY dealt FINAL)
    Q_PROPERTY(int played READ played NOTIFY progressed FINAL)
    Q_PROPERTY(bool won READ isWon NOTIFY progressed FINAL)
    Q_PROPERTY(bool over READ isOver NOTIFY progressed FINAL)
    /// The secret with its accents, in capitals. Empty until the round is over.
    Q_PROPERTY(QString answer READ answer NOTIFY progressed FINAL)
    /// The best Mark of each letter from A to Z.
    Q_PROPERTY(QList<int> letterMarks READ letterMarks NOTIFY progressed FINAL)
    Q_PROPERTY(QString draft READ draft NOTIFY draftChanged FINAL)
    /// Why the draft was refused. It lasts until the draft is edited.
    Q_PROPERTY(Refusal refusal READ refusal NOTIFY draftChanged FINAL)

public:
    enum Role { LettersRole = Qt::UserRole, MarksRole };
    enum Mark { Unmarked, Absent, Elsewhere, Correct };
    Q_ENUM(Mark)
    enum Refusal { NotRefused, TooShort, TooLong, NotAWord };
    Q_ENUM(Refusal)

    GuessModel(const QString &language, std::uint64_t seed, QObject *parent = nullptr);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const words::Round &round() const { return m_round; }
    int length() const { return m_round.length(); }
    int tries() const { return m_round.tries(); }
    QString language() const { return m_language; }
    int played() const { return static_cast<int>(m_round.guesses().size()); }
    bool isWon() const { return m_round.isWon(); }
    bool isOver() const { return m_round.isOver(); }
    QString answer() const;
    QList<int> letterMarks() const;
    QString draft() const;
    Refusal refusal() const { return m_refusal; }

    /// The language of the rounds to come. A round that is under way keeps its own.
    void preferLanguage(const QString &language);
    void play(words::Round round, const QString &language);
    Q_INVOKABLE void newGame();
    /// Adds the letters of this text to the draft. Returns false if it holds none.
    Q_INVOKABLE bool type(const QString &text);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void guess();

signals:
    void dealt();
    void progressed();
    void draftChanged();
    void refused();

private:
    words::Round drawRound();
    void setDraft(std::string letters, Refusal refusal);

    Random m_random;
    QString m_preferredLanguage;
    QString m_language;
    words::Round m_round;
    /// May be longer than the row, so that an overlong word is refused rather than cut short.
    std::string m_draft;
    Refusal m_refusal = NotRefused;
};

} // namespace tercet
