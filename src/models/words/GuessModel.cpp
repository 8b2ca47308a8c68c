#include "GuessModel.h"

#include "Folding.h"
#include "ShippedWords.h"

namespace tercet {

namespace {

static_assert(GuessModel::Absent == static_cast<int>(words::Mark::Absent));
static_assert(GuessModel::Elsewhere == static_cast<int>(words::Mark::Elsewhere));
static_assert(GuessModel::Correct == static_cast<int>(words::Mark::Correct));
static_assert(GuessModel::TooShort == static_cast<int>(words::Refusal::TooShort));
static_assert(GuessModel::TooLong == static_cast<int>(words::Refusal::TooLong));
static_assert(GuessModel::NotAWord == static_cast<int>(words::Refusal::NotAWord));

QString capitals(const std::string &text)
{
    return QString::fromStdString(text).toUpper();
}

QList<int> numbers(const words::Marks &marks)
{
    QList<int> list;
    for (const words::Mark mark : marks)
        list.append(static_cast<int>(mark));
    return list;
}

} // namespace

GuessModel::GuessModel(const QString &language, std::uint64_t seed, QObject *parent)
    : QAbstractListModel(parent),
      m_random(seed),
      m_preferredLanguage(language),
      m_language(language),
      m_round(drawRound())
{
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
            numbers(row < played() ? m_round.guesses()[row].marks : words::Marks(length())));
    default:
        return {};
    }
}

QHash<int, QByteArray> GuessModel::roleNames() const
{
    return {{LettersRole, "letters"}, {MarksRole, "marks"}};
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
    return numbers(marks);
}

QString GuessModel::draft() const
{
    return capitals(m_draft).left(length());
}

void GuessModel::preferLanguage(const QString &language)
{
    m_preferredLanguage = language;
    if (language != m_language && played() == 0 && m_draft.empty())
        newGame();
}

void GuessModel::play(words::Round round, const QString &language)
{
    beginResetModel();
    m_round = std::move(round);
    m_language = language;
    m_draft.clear();
    m_refusal = NotRefused;
    endResetModel();
    emit dealt();
    emit progressed();
    emit draftChanged();
}

void GuessModel::newGame()
{
    play(drawRound(), m_preferredLanguage);
}

bool GuessModel::type(const QString &text)
{
    std::string letters = files::fold(text);
    // A dead key may arrive as a lone accent, before its vowel or together with it.
    std::erase_if(letters, std::not_fn(words::isLetter));
    if (letters.empty() || isOver())
        return false;
    letters = (m_draft + letters).substr(0, length() + 1);
    setDraft(letters, std::ssize(letters) > length() ? TooLong : NotRefused);
    return true;
}

void GuessModel::erase()
{
    if (!m_draft.empty())
        setDraft(m_draft.substr(0, draft().size() - 1), NotRefused);
}

void GuessModel::guess()
{
    if (isOver())
        return;
    const words::Refusal refusal =
        m_round.submit(m_draft, *files::shippedWords(m_language, length()));
    if (refusal != words::Refusal::None) {
        setDraft(m_draft.substr(0, length()), static_cast<Refusal>(refusal));
        emit refused();
        return;
    }
    setDraft({}, NotRefused);
    emit dataChanged(index(played() - 1), index(played() - 1), {MarksRole});
    emit progressed();
}

words::Round GuessModel::drawRound()
{
    const int letters = m_random.between(words::minLength, words::classicMaxLength);
    return words::Round(files::shippedWords(m_preferredLanguage, letters)->drawSecret(m_random));
}

void GuessModel::setDraft(std::string letters, Refusal refusal)
{
    m_draft = std::move(letters);
    m_refusal = refusal;
    if (!isOver())
        emit dataChanged(index(played()), index(played()), {LettersRole});
    emit draftChanged();
}

} // namespace tercet
