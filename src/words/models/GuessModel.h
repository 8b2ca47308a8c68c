#pragma once

#include "Draft.h"
#include "Session.h"
#include "WordLists.h"
#include "WordsFormat.h"

namespace tercet {

/// The lists that a round draws on.
struct RoundWords
{
    std::shared_ptr<const words::Vocabulary> builtIn;
    /// Null unless the round is on one of the player's lists.
    std::shared_ptr<const words::Vocabulary> own;

    const words::Vocabulary &secrets() const { return own ? *own : *builtIn; }
    bool accepts(std::string_view letters) const
    {
        return builtIn->accepts(letters) || secrets().accepts(letters);
    }
};

/// The guesses of the round in play: one row for each try, whether played, being typed or still to
/// come.
class GuessModel : public QAbstractListModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(GuessModel)
    QML_UNCREATABLE("Owned by WordsGame")
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(int length READ length NOTIFY dealt FINAL)
    Q_PROPERTY(int tries READ tries NOTIFY dealt FINAL)
    /// The language of this round's words, which may differ from the interface's.
    Q_PROPERTY(QString language READ language NOTIFY dealt FINAL)
    Q_PROPERTY(bool counted READ isCounted NOTIFY dealt FINAL)
    Q_PROPERTY(bool hard READ isHard NOTIFY dealt FINAL)
    Q_PROPERTY(bool anyLetters READ takesAnyLetters NOTIFY dealt FINAL)
    /// The player's list that the secret came from, if any.
    Q_PROPERTY(QString listName READ listName NOTIFY dealt FINAL)
    Q_PROPERTY(int played READ played NOTIFY progressed FINAL)
    Q_PROPERTY(bool won READ isWon NOTIFY progressed FINAL)
    Q_PROPERTY(bool over READ isOver NOTIFY progressed FINAL)
    /// The secret with its accents, in capitals. Empty until the round is over.
    Q_PROPERTY(QString answer READ answer NOTIFY progressed FINAL)
    /// The best Mark of each letter from A to Z.
    Q_PROPERTY(QList<int> letterMarks READ letterMarks NOTIFY progressed FINAL)
    /// The letters being typed, with spaces for the cells skipped.
    Q_PROPERTY(QString draft READ draft NOTIFY draftChanged FINAL)
    Q_PROPERTY(int cursor READ cursor NOTIFY draftChanged FINAL)
    /// A letter typed past the end of the row.
    Q_PROPERTY(QString surplus READ surplus NOTIFY draftChanged FINAL)
    /// Why the draft was refused. It lasts until the draft is edited.
    Q_PROPERTY(Refusal refusal READ refusal NOTIFY draftChanged FINAL)
    /// For BreaksHardMode: the letter wanted, and its place from 1 or else how many times.
    Q_PROPERTY(QString unmetLetter READ unmetLetter NOTIFY draftChanged FINAL)
    Q_PROPERTY(int unmetPlace READ unmetPlace NOTIFY draftChanged FINAL)
    Q_PROPERTY(int unmetCount READ unmetCount NOTIFY draftChanged FINAL)

public:
    enum Role { LettersRole = Qt::UserRole, MarksRole };
    enum Mark { Unmarked, Absent, Elsewhere, Correct };
    Q_ENUM(Mark)
    enum Refusal { NotRefused, TooShort, TooLong, NotAWord, BreaksHardMode };
    Q_ENUM(Refusal)

    GuessModel(Session &session, WordLists &lists);

    static QList<int> numbersOf(const words::Marks &marks);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    Session *session() const { return &m_session; }
    const words::Round &round() const { return m_round; }
    RoundWords lists() const;
    int length() const { return m_round.length(); }
    int tries() const { return m_round.rules().tries; }
    QString language() const { return QString::fromStdString(m_round.puzzle().language); }
    bool isCounted() const { return m_round.rules().marking == words::Marking::Counted; }
    bool isHard() const { return m_round.rules().hard; }
    bool takesAnyLetters() const { return m_round.rules().anyLetters; }
    QString listId() const { return m_session.current().options[u"list"].toString(); }
    QString listName() const { return m_lists.find(listId()).name; }
    int played() const { return static_cast<int>(m_round.guesses().size()); }
    bool isWon() const { return m_round.isWon(); }
    bool isOver() const { return m_round.isOver(); }
    QString answer() const;
    QList<int> letterMarks() const;
    QString draft() const;
    int cursor() const { return m_draft.cursor(); }
    QString surplus() const;
    Refusal refusal() const { return m_refusal; }
    QString unmetLetter() const { return QChar::fromLatin1(unmet().letter).toUpper(); }
    int unmetPlace() const { return unmet().place.value_or(-1) + 1; }
    int unmetCount() const { return unmet().count; }

    /// Adds the letters of this text to the draft. Returns false if it holds none.
    Q_INVOKABLE bool type(const QString &text);
    /// In place of the draft.
    Q_INVOKABLE void suggest(const QString &word);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void moveCursor(int cell);
    Q_INVOKABLE void guess();
    Q_INVOKABLE void giveUp();

signals:
    void dealt();
    void progressed();
    void draftChanged();
    void refused();
    /// A try was played, and its row shows the marks.
    void marked(int row);

private:
    words::Unmet unmet() const;
    void load();
    void loadOwnWords();
    void draftEdited();
    void progress();
    void announceDraft();

    Session &m_session;
    WordLists &m_lists;
    std::shared_ptr<const words::Vocabulary> m_ownWords;
    /// A guess made while a long list is being read is judged as soon as it is here.
    bool m_awaitsOwnWords = false;
    bool m_guessWaits = false;
    words::Round m_round{words::Puzzle{}};
    words::Draft m_draft{0};
    Refusal m_refusal = NotRefused;
    bool m_listRequested = false;
};

} // namespace tercet
