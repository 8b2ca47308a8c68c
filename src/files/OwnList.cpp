#include "OwnList.h"

#include "Fields.h"
#include "Folding.h"
#include "Languages.h"

#include <QRegularExpression>
#include <QStringTokenizer>

using namespace Qt::StringLiterals;

namespace tercet::files {

OwnList makeList(ListInfo info, const std::vector<words::Word> &entries)
{
    std::string spellings;
    for (const words::Word &word : entries) {
        ++info.counts.at(word.letters.size() - words::minLength);
        spellings += word.spelling + ' ';
    }
    return {std::move(info), QString::fromStdString(spellings).trimmed()};
}

QString documentOf(const ListInfo &info)
{
    return u"word-list-"_s + info.id;
}

std::vector<words::Vocabulary> vocabulariesOf(const QString &spellings)
{
    std::array<std::vector<words::Word>, words::maxLength - words::minLength + 1> byLength;
    for (const QStringView spelling : spellings.tokenize(u' ')) {
        words::Word word{fold(spelling.toString()), spelling.toUtf8().toStdString()};
        if (words::isPlayable(word.letters))
            byLength.at(word.letters.size() - words::minLength).push_back(std::move(word));
    }
    std::vector<words::Vocabulary> vocabularies;
    vocabularies.reserve(byLength.size());
    for (std::vector<words::Word> &secrets : byLength)
        vocabularies.emplace_back(std::move(secrets), std::vector<std::string>());
    return vocabularies;
}

QJsonObject toJson(const ListInfo &info)
{
    QJsonArray counts;
    for (const int count : info.counts)
        counts.append(count);
    return {{u"id"_s, info.id},
            {u"name"_s, info.name},
            {u"language"_s, info.language},
            {u"counts"_s, counts}};
}

ListInfo readListInfo(const QJsonValue &json)
{
    const Fields fields(json);
    ListInfo info{fields.text(u"id"), fields.text(u"name").left(maxListName),
                  fields.text(u"language")};
    // The id becomes part of a file's name.
    static const QRegularExpression safe(QRegularExpression::anchoredPattern(u"[0-9a-f]{1,32}"));
    require(safe.match(info.id).hasMatch() && languages().contains(info.language));
    const QJsonArray counts = fields.array(u"counts");
    for (std::size_t place = 0; place < info.counts.size(); ++place)
        info.counts.at(place) =
            toInt(counts.at(static_cast<qsizetype>(place)), 0, largestCount / 8);
    return info;
}

} // namespace tercet::files
