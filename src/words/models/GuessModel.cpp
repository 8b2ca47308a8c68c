#include "GuessModel.h"

#include "Folding.h"
#include "ShippedWords.h"

#include <QThreadPool>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

static_assert(GuessModel::Correct == static_cast<int>(words::Mark::Correct));
static_assert(GuessModel::BreaksHardMode == static_cast<int>(words::Refusal::BreaksHardMode));

QString capitals(const std::string &text)
{
    return QString::fromStdString(text).toUpper();
}

} // namespace

QList<int> GuessModel::numbersOf(const words::Marks &marks)
{
    QList<int> list;
    for (const words::Mark mark : marks)
        list.append(static_cast<int>(mark));
    return list;
}

GuessModel::GuessModel(Session &session, WordLists &lists) : m_session(session), m_lists(lists)
{
    connect(&session, &Session::switched, this, &GuessModel::load);
    load();
}

int GuessModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : tries();
}

QVariant GuessModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const int row = index.row();
    switch (role) {
    case LettersRole:
        if (row < played())
            return capitals(m_round.guesses()[row].letters);
        return row == played() ? draft() : QString();
    case MarksRole:
        return QVariant::fromValue(
            numbersOf(row < played() ? m_round.guesses()[row].marks : words::Marks(length())));
    default:
        return {};
    }
}

QHash<int, QByteArray> GuessModel::roleNames() const
{
    return {{LettersRole, "letters"}, {MarksRole, "marks"}};
}

RoundWords GuessModel::lists() const
{
    return {words::shippedWords(language(), length()), m_ownWords};
}

words::Unmet GuessModel::unmet() const
{
    return m_refusal == BreaksHardMode ? *m_round.hardMode().check(m_draft.letters())
                                       : words::Unmet();
}

QString GuessModel::answer() const
{
    return isOver() ? capitals(m_round.secret().spelling) : QString();
}

QList<int> GuessModel::letterMarks() const
{
    words::Marks marks;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        marks.push_back(m_round.bestMark(letter));
    return numbersOf(marks);
}

QString GuessModel::draft() const
{
    const std::string &cells = m_draft.cells();
    return capitals(cells.substr(0, cells.find_last_not_of(words::Draft::gap) + 1));
}

QString GuessModel::surplus() const
{
    return capitals(m_draft.surplus());
}

bool GuessModel::type(const QString &text)
{
    std::string letters = words::fold(text);
    // A dead key may arrive as a lone accent, before its vowel or together with it.
    std::erase_if(letters, std::not_fn(words::isLetter));
    if (letters.empty() || isOver())
        return false;
    for (const char letter : letters)
        m_draft.type(letter);
    draftEdited();
    return true;
}

void GuessModel::suggest(const QString &word)
{
    m_draft = words::Draft(length());
    type(word);
}

void GuessModel::erase()
{
    if (isOver())
        return;
    m_draft.erase();
    draftEdited();
}

void GuessModel::moveCursor(int cell)
{
    if (isOver())
        return;
    m_draft.moveTo(cell);
    draftEdited();
}

void GuessModel::guess()
{
    m_guessWaits = m_awaitsOwnWords;
    if (isOver() || m_guessWaits)
        return;
    const std::string letters = m_draft.letters();
    m_refusal = static_cast<Refusal>(m_round.submit(letters, lists().accepts(letters)));
    if (m_refusal != NotRefused) {
        emit draftChanged();
        emit refused();
        return;
    }
    emit dataChanged(index(played() - 1), index(played() - 1), {MarksRole});
    progress();
    emit marked(played() - 1);
}

void GuessModel::giveUp()
{
    if (m_round.giveUp())
        progress();
}

void GuessModel::load()
{
    if (!m_session.hasGame())
        return;
    beginResetModel();
    m_round = words::replayRound(m_session.current());
    m_draft = words::Draft(length(), m_session.current().play[u"draft"].toString().toStdString());
    m_refusal = NotRefused;
    m_listRequested = false;
    endResetModel();
    loadOwnWords();
    emit dealt();
    emit progressed();
    emit draftChanged();
}

void GuessModel::loadOwnWords()
{
    m_ownWords.reset();
    m_awaitsOwnWords = !m_lists.find(listId()).id.isEmpty();
    m_guessWaits = false;
    if (!m_awaitsOwnWords)
        return;
    m_lists.fetch(listId(), [this, id = m_session.current().id](const auto &byLength) {
        if (id != m_session.current().id)
            return;
        m_ownWords = {byLength, &byLength->at(length() - words::minLength)};
        m_awaitsOwnWords = false;
        emit progressed();
        if (m_guessWaits)
            guess();
    });
}

void GuessModel::draftEdited()
{
    // Read while the first guess is typed, the list does not hold up its marks.
    if (!std::exchange(m_listRequested, true)) {
        QThreadPool::globalInstance()->start(
            [name = language(), letters = length()] { words::shippedWords(name, letters); });
    }
    m_guessWaits = false;
    m_refusal = m_draft.surplus().empty() ? NotRefused : TooLong;
    m_session.recordPlay(recordOf(m_round, m_draft.cells()), played());
    announceDraft();
}

void GuessModel::progress()
{
    m_draft = words::Draft(length());
    m_refusal = NotRefused;
    const QJsonObject record = recordOf(m_round, {});
    if (isOver()) {
        m_session.recordEnd(record, {.kind = std::to_string(length()),
                                     .outcome = isWon() ? Outcome::Won : Outcome::Lost,
                                     .moves = played(),
                                     .language = m_round.puzzle().language});
    } else {
        m_session.recordPlay(record, played());
    }
    emit progressed();
    announceDraft();
}

void GuessModel::announceDraft()
{
    if (played() < tries())
        emit dataChanged(index(played()), index(played()), {LettersRole});
    emit draftChanged();
}

} // namespace tercet
