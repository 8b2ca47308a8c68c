#include "PackModel.h"

#include "Escaping.h"
#include "Folding.h"

namespace tercet {

PackModel::PackModel(Session &session, WordLists &lists)
    : GuessModel(session, lists, words::replayPackWord), m_packs(lists)
{
    connect(this, &GuessModel::dealt, this, &PackModel::loadRun);
    connect(this, &GuessModel::progressed, this, &PackModel::changed);
    loadRun();
}

int PackModel::longestClue() const
{
    std::size_t longest = 0;
    for (const words::PackWord &entry :
         m_run ? std::span(m_run->pack().words) : std::span<const words::PackWord>())
        longest = std::max(longest, entry.clue.size());
    return static_cast<int>(longest);
}

QString PackModel::clue() const
{
    if (!m_run)
        return {};
    const QString text = QString::fromStdString(m_run->word().clue);
    return isSettled() ? text : words::withWordBlanked(text, m_run->word().word);
}

QString PackModel::shape() const
{
    QString pattern;
    for (const QChar character :
         m_run ? QString::fromStdString(m_run->word().word.spelling) : QString())
        pattern +=
            character.isLetter() ? QString(std::ssize(words::fold(character)), u'•') : character;
    return pattern.count(u'•') == pattern.size() ? QString() : pattern;
}

QStringList PackModel::forms() const
{
    QStringList all;
    for (const QChar letter :
         awaitsAccents() ? words::accentedLetters(m_run->word().word) : QString())
        all.append(words::formsOf(letter));
    return all;
}

QString PackModel::spelling() const
{
    return isSettled() ? QString::fromStdString(m_run->word().word.spelling) : QString();
}

QStringList PackModel::missedWords() const
{
    QStringList spellings;
    for (const auto place : missedPlaces())
        spellings.append(QString::fromStdString(m_run->pack().words[place.toInt()].word.spelling));
    return spellings;
}

QJsonArray PackModel::missedPlaces() const
{
    QJsonArray places;
    const std::vector<words::WordScore> scores =
        m_run ? m_run->scores(round()) : std::vector<words::WordScore>();
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (!scores[index].isRight())
            places.append(m_run->order()[index]);
    }
    return places;
}

bool PackModel::isListed(std::string_view letters) const
{
    const auto isIt = [&](const words::PackWord &entry) { return entry.word.letters == letters; };
    return (m_run && std::ranges::any_of(m_run->pack().words, isIt))
           || GuessModel::isListed(letters);
}

void PackModel::record(const QJsonObject &play)
{
    if (!m_run)
        return;
    if (session()->isUntouched() && session()->mode() == words::mode::InPack)
        addRun({});
    const Standing standing = m_run->standing(round());
    if (!standing.finished) {
        session()->recordPlay(m_run->recordWith(play), standing.moves);
        return;
    }
    Result result{.outcome = standing.won ? Outcome::Won : Outcome::Lost,
                  .moves = standing.moves,
                  .par = total(),
                  .score = total() - static_cast<int>(missedPlaces().size())};
    result.language = m_run->pack().language;
    session()->recordEnd(m_run->recordWith(play), result);
}

void PackModel::loadRun()
{
    if (session()->hasGame())
        m_run.emplace(session()->current());
}

void PackModel::addRun(const QString &player)
{
    m_packs.addRun(m_run->pack(), session()->current().id, player);
}

void PackModel::spell(const QString &letters)
{
    if (!awaitsAccents() || words::fold(letters) != round().secret().letters)
        return;
    m_run->spell(letters);
    record(words::recordOf(round(), {}));
    emit progressed();
}

void PackModel::nextWord()
{
    if (!isSettled() || session()->isFinished())
        return;
    const int moves = m_run->standing(round()).moves;
    m_run->advance(round());
    session()->recordPlay(m_run->recordWith({}), moves);
    load();
}

QString PackModel::reply(const QString &player)
{
    const QString plain = plainLine(player).left(words::maxPlayerName);
    if (!m_run || !session()->isFinished() || session()->mode() != words::mode::InPack
        || plain.isEmpty())
        return {};
    addRun(plain);
    const auto nonce = static_cast<std::uint32_t>(session()->current().id.toULongLong(nullptr, 16));
    return codeOf(
        words::Reply{idOf(m_run->pack()), nonce, plain.toStdString(), m_run->scores(round())});
}

} // namespace tercet
