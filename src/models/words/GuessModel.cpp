#include "GuessModel.h"

#include "Folding.h"
#include "Replay.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

static_assert(GuessModel::Correct == static_cast<int>(words::Mark::Correct));
static_assert(GuessModel::BreaksHardMode == static_cast<int>(words::Refusal::BreaksHardMode));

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

files::SavedGame savedGame(const words::Puzzle &puzzle, const QString &mode)
{
    return {.mode = mode, .code = QString::fromStdString(words::codeOf(puzzle))};
}

} // namespace

GuessModel::GuessModel(Session &session, const QString &language, std::uint64_t seed)
    : m_session(session), m_random(seed), m_preferredLanguage(language)
{
    connect(&session, &Session::switched, this, &GuessModel::load);
    if (session.hasGame())
        load();
    else
        newGame();
    preferLanguage(language);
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

QString GuessModel::markGrid() const
{
    const QStringList squares{u""_s, u"🟥"_s, u"🟨"_s, u"🟩"_s};
    QStringList lines;
    for (const words::Guess &each : m_round.guesses()) {
        QString &line = lines.emplace_back();
        for (const int mark : numbers(each.marks))
            line += squares[mark];
    }
    return lines.join(u'\n');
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

void GuessModel::preferLanguage(const QString &preferred)
{
    m_preferredLanguage = preferred;
    if (preferred == language() || !m_session.isUntouched())
        return;
    if (m_session.mode() == u"classic")
        m_session.replaceUntouched(savedGame(drawClassic(), u"classic"_s));
    else if (m_session.mode() == u"daily")
        m_session.openDaily(m_session.date());
}

void GuessModel::open(const QString &mode)
{
    if (!m_session.open(mode))
        newGame();
    preferLanguage(m_preferredLanguage);
}

void GuessModel::play(const words::Puzzle &puzzle, const QString &mode)
{
    m_session.start(savedGame(puzzle, mode));
}

void GuessModel::newGame()
{
    play(drawClassic(), u"classic"_s);
}

bool GuessModel::type(const QString &text)
{
    std::string letters = files::fold(text);
    // A dead key may arrive as a lone accent, before its vowel or together with it.
    std::erase_if(letters, std::not_fn(words::isLetter));
    if (letters.empty() || isOver())
        return false;
    for (const char letter : letters)
        m_draft.type(letter);
    draftEdited();
    return true;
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
    if (isOver())
        return;
    const std::string letters = m_draft.letters();
    const bool listed = files::shippedWords(language(), length())->accepts(letters);
    m_refusal = static_cast<Refusal>(m_round.submit(letters, listed));
    if (m_refusal != NotRefused) {
        emit draftChanged();
        emit refused();
        return;
    }
    emit dataChanged(index(played() - 1), index(played() - 1), {MarksRole});
    progress();
}

void GuessModel::giveUp()
{
    if (m_round.giveUp())
        progress();
}

words::Puzzle GuessModel::drawClassic()
{
    const int letters = m_random.between(words::minLength, words::classicMaxLength);
    return {files::shippedWords(m_preferredLanguage, letters)->drawSecret(m_random),
            m_preferredLanguage.toStdString()};
}

void GuessModel::load()
{
    if (!m_session.hasGame())
        return;
    beginResetModel();
    m_round = files::replayRound(m_session.current());
    m_draft = words::Draft(length(), files::draftOf(m_session.current()));
    m_refusal = NotRefused;
    endResetModel();
    emit dealt();
    emit progressed();
    emit draftChanged();
}

void GuessModel::draftEdited()
{
    m_refusal = m_draft.surplus().empty() ? NotRefused : TooLong;
    m_session.recordPlay(files::recordOf(m_round, m_draft.cells()), played());
    announceDraft();
}

void GuessModel::progress()
{
    m_draft = words::Draft(length());
    m_refusal = NotRefused;
    const QJsonObject record = files::recordOf(m_round, {});
    if (isOver()) {
        m_session.recordEnd(record, {.kind = std::to_string(length()),
                                     .outcome = isWon() ? Outcome::Won : Outcome::Lost,
                                     .moves = played()});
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
