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

} // namespace

QList<int> GuessModel::numbersOf(const words::Marks &marks)
{
    QList<int> list;
    for (const words::Mark mark : marks)
        list.append(static_cast<int>(mark));
    return list;
}

GuessModel::GuessModel(Session &session, WordLists &lists, const QString &language,
                       std::uint64_t seed)
    : m_session(session), m_lists(lists), m_dealer(session, lists, seed)
{
    m_dealer.setLanguage(language);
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
    return {files::shippedWords(language(), length()), m_ownWords};
}

QString GuessModel::listName() const
{
    return m_lists.find(m_session.current().variant).value_or(files::ListInfo()).name;
}

QVariantMap GuessModel::unmet() const
{
    const auto demand =
        m_refusal == BreaksHardMode ? m_round.hardMode().check(m_draft.letters()) : std::nullopt;
    if (!demand)
        return {};
    return {{u"letter"_s, capitals({demand->letter})},
            {u"place"_s, demand->place.value_or(-1) + 1},
            {u"count"_s, demand->count}};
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

QString GuessModel::markGrid() const
{
    const QStringList squares{u""_s, u"🟥"_s, u"🟨"_s, u"🟩"_s};
    QStringList lines;
    for (const words::Guess &each : m_round.guesses()) {
        QString &line = lines.emplace_back();
        for (const int mark : numbersOf(each.marks))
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
    m_dealer.setLanguage(preferred);
    if (preferred == language() || !m_session.isUntouched())
        return;
    if (m_session.mode() == u"classic")
        m_session.replaceUntouched(m_dealer.classic());
    else if (m_session.mode() == u"daily")
        m_session.openDaily(m_session.date());
}

void GuessModel::open(const QString &mode)
{
    if (!m_session.open(mode))
        m_session.start(m_dealer.classic());
    else if (m_awaitsOwnWords)
        loadOwnWords();
    preferLanguage(m_dealer.language());
}

void GuessModel::play(const words::Puzzle &puzzle, const QString &mode)
{
    m_dealer.play(puzzle, mode);
}

void GuessModel::newGame()
{
    if (!m_session.returnToFreeGame())
        m_dealer.playAnother(m_round.puzzle());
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
    m_round = files::replayRound(m_session.current());
    m_draft = words::Draft(length(), files::draftOf(m_session.current()));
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
    const std::optional<files::ListInfo> info = m_lists.find(m_session.current().variant);
    m_ownWords.reset();
    m_awaitsOwnWords = info.has_value();
    m_guessWaits = false;
    if (!info)
        return;
    m_lists.fetch(*info,
                  [this, id = m_session.current().id](const WordLists::Vocabularies &byLength) {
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
    if (!std::exchange(m_listRequested, true))
        m_listReader.start(
            [name = language(), letters = length()](const Job::Cancelled &) {
                return files::shippedWords(name, letters);
            },
            [](const auto &) {});
    m_guessWaits = false;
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
