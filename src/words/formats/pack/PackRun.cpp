#include "PackRun.h"

#include "Fields.h"
#include "Folding.h"
#include "RoundRules.h"

#include <QRegularExpression>

#include <numeric>

using namespace Qt::StringLiterals;

namespace tercet::words {

PackRun::PackRun(const SavedGame &saved) : m_pack(packIn(saved.code))
{
    for (const auto place : saved.options[u"only"].toArray()) {
        m_order.push_back(place.toInt(-1));
        require(m_order.back() >= 0 && m_order.back() < std::ssize(m_pack.words));
    }
    if (m_order.empty()) {
        m_order.resize(m_pack.words.size());
        std::iota(m_order.begin(), m_order.end(), 0);
    }
    // Tries with the wrong accents are negative.
    for (const auto tries : Fields(saved.play).array(u"done")) {
        require(tries.toInt(-99) >= -maxTries && tries.toInt() <= maxTries);
        m_done.push_back({std::abs(tries.toInt()), tries.toInt() < 0});
    }
    require(m_done.size() < m_order.size() && m_order.size() <= m_pack.words.size());
    m_tried = saved.play[u"tried"].toArray();
    m_triesBefore = std::clamp(saved.play[u"triesBefore"].toInt(), 0, maxPackWords * maxTries);
    m_spelt = saved.play[u"spelt"].toString();
}

Puzzle PackRun::puzzle() const
{
    Rules rules = m_pack.rules;
    // No list has words of the other lengths.
    rules.anyLetters |= !isPlayable(word().word.letters);
    return {word().word, m_pack.language, rules};
}

bool PackRun::awaitsAccents(const Round &round) const
{
    const auto hasForms = [](QChar letter) { return formsOf(letter).size() > 1; };
    return m_pack.asksAccents && round.isWon() && m_spelt.isEmpty()
           && std::ranges::any_of(accentedLetters(word().word), hasForms);
}

std::vector<WordScore> PackRun::scores(const Round &round) const
{
    std::vector<WordScore> all = m_done;
    if (isSettled(round))
        all.push_back(scoreOf(round));
    return all;
}

Standing PackRun::standing(const Round &round) const
{
    const std::vector<WordScore> all = scores(round);
    const bool finished = all.size() == m_order.size();
    return {m_triesBefore + round.played(), finished,
            finished && std::ranges::all_of(all, &WordScore::isRight)};
}

void PackRun::advance(const Round &round)
{
    while (m_tried.size() < place())
        m_tried.append(QJsonValue());
    m_tried.append(recordOf(round, {}).value(u"guesses").toArray());
    m_done.push_back(scoreOf(round));
    m_triesBefore += round.played();
    m_spelt.clear();
}

QJsonObject PackRun::recordWith(QJsonObject record) const
{
    QJsonArray done;
    for (const WordScore &score : m_done)
        done.append(score.wrongAccents ? -score.tries : score.tries);
    const QJsonObject own =
        withoutEmptyValues({{u"done"_s, done}, {u"tried"_s, m_tried}, {u"spelt"_s, m_spelt}});
    for (const QString &key : own.keys())
        record[key] = own[key];
    if (m_triesBefore > 0)
        record[u"triesBefore"] = m_triesBefore;
    return record;
}

WordScore PackRun::scoreOf(const Round &round) const
{
    return {round.isWon() ? round.played() : 0,
            !m_spelt.isEmpty() && m_spelt != accentedLetters(word().word)};
}

QString withWordBlanked(QString clue, const Word &word)
{
    static const QRegularExpression anyWord(u"\\pL+"_s);
    QList<QRegularExpressionMatch> parts;
    for (const QRegularExpressionMatch &match : anyWord.globalMatch(clue))
        parts.append(match);
    // From the end, so that places hold. A word with hyphens or an apostrophe has several parts.
    const auto span = QString::fromStdString(word.spelling).split(anyWord).size() - 1;
    for (qsizetype first = parts.size() - span; first >= 0; --first) {
        const qsizetype start = parts[first].capturedStart();
        const qsizetype length = parts[first + span - 1].capturedEnd() - start;
        const std::string letters = lettersOfPackWord(clue.mid(start, length));
        for (const std::string_view ending : {"", "e", "s", "x", "es"}) {
            if (letters == word.letters + std::string(ending))
                clue.replace(start, length - std::ssize(ending), u"___"_s);
        }
    }
    return clue;
}

QString accentedLetters(const Word &word)
{
    QString letters;
    for (const QChar character : QString::fromStdString(word.spelling)) {
        const std::string plain = lettersOfPackWord(character);
        letters += plain.size() == 1 ? QString(character) : QString::fromStdString(plain);
    }
    return letters;
}

QString formsOf(QChar accented)
{
    const QString bare = QString::fromStdString(fold(accented));
    QString forms = bare;
    for (const QStringView usual : {u"aàâ", u"cç", u"eéèêë", u"iîï", u"oô", u"uùûü"}) {
        if (usual.startsWith(bare))
            forms = usual.toString();
    }
    return forms.contains(accented) ? forms : forms + accented;
}

} // namespace tercet::words
