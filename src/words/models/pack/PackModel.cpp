#include "PackModel.h"

#include "Escaping.h"
#include "Folding.h"
#include "WordsFormat.h"

namespace tercet {

PackModel::PackModel(Session &session, const words::Round &round)
    : m_session(session), m_round(round)
{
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
        m_run ? m_run->scores(m_round) : std::vector<words::WordScore>();
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (!scores[index].isRight())
            places.append(m_run->order()[index]);
    }
    return places;
}

bool PackModel::holds(std::string_view letters) const
{
    return m_run && std::ranges::any_of(m_run->pack().words, [&](const words::PackWord &entry) {
               return entry.word.letters == letters;
           });
}

void PackModel::load()
{
    m_run.reset();
    if (words::isPackCode(m_session.code()))
        m_run.emplace(m_session.current());
}

void PackModel::record(const QJsonObject &roundRecord)
{
    if (!m_run)
        return;
    const Standing standing = m_run->standing(m_round);
    if (standing.finished)
        m_session.recordEnd(
            m_run->recordWith(roundRecord),
            {.outcome = standing.won ? Outcome::Won : Outcome::Lost, .moves = standing.moves});
    else
        m_session.recordPlay(m_run->recordWith(roundRecord), standing.moves);
}

void PackModel::spell(const QString &letters)
{
    if (!awaitsAccents() || words::fold(letters) != m_round.secret().letters)
        return;
    m_run->spell(letters);
    emit changed();
    record(words::recordOf(m_round, {}));
}

void PackModel::nextWord()
{
    if (!isSettled() || m_session.isFinished())
        return;
    const int moves = m_run->standing(m_round).moves;
    m_run->advance(m_round);
    m_session.recordPlay(m_run->recordWith({}), moves);
    emit advanced();
}

QString PackModel::replyCode(const QString &player) const
{
    const QString plain = plainLine(player).left(words::maxPlayerName);
    if (!m_run || !m_session.isFinished() || m_session.mode() != words::mode::InPack
        || plain.isEmpty())
        return {};
    const auto nonce = static_cast<std::uint32_t>(m_session.current().id.toULongLong(nullptr, 16));
    return codeOf(
        words::Reply{idOf(m_run->pack()), nonce, plain.toStdString(), m_run->scores(m_round)});
}

} // namespace tercet
