#include "OwnList.h"

#include "Fields.h"
#include "Folding.h"

#include <QStringTokenizer>

namespace tercet::words {

constexpr int lengthCount = maxLength - minLength + 1;

StoredList makeList(const std::vector<Word> &entries)
{
    std::string spellings;
    std::array<int, lengthCount> counts = {};
    for (const Word &word : entries) {
        ++counts.at(word.letters.size() - minLength);
        spellings += word.spelling + ' ';
    }
    const QJsonArray json = QJsonArray::fromVariantList(QVariantList(counts.begin(), counts.end()));
    return {{{QStringLiteral("counts"), json}}, QString::fromStdString(spellings).trimmed()};
}

QList<int> countsOf(const QJsonObject &description)
{
    QList<int> counts;
    while (counts.size() < lengthCount)
        counts.append(
            std::clamp(description[u"counts"][counts.size()].toInt(), 0, largestCount / 8));
    return counts;
}

std::vector<Vocabulary> vocabulariesOf(const QString &spellings)
{
    std::array<std::vector<Word>, lengthCount> byLength;
    for (const QStringView spelling : spellings.tokenize(u' ')) {
        Word word{fold(spelling.toString()), spelling.toUtf8().toStdString()};
        if (isPlayable(word.letters))
            byLength.at(word.letters.size() - minLength).push_back(std::move(word));
    }
    std::vector<Vocabulary> vocabularies;
    vocabularies.reserve(byLength.size());
    for (std::vector<Word> &secrets : byLength)
        vocabularies.emplace_back(std::move(secrets), std::vector<std::string>());
    return vocabularies;
}

} // namespace tercet::words
