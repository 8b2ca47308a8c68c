#include "Document.h"

#include "Fields.h"
#include "ResultJson.h"

#include <QJsonDocument>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr qsizetype sliceBytes = qsizetype{64} * 1024;

// An editor may have added a byte-order mark, or saved in UTF-16.
QByteArray asUtf8(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    QByteArray text = encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
    // Qt drops the mark from the start of a string at each conversion, which could leave an id
    // empty. Within text it means a word joiner, which is kept.
    if (text.contains("\xEF\xBB\xBF"))
        text.replace("\xEF\xBB\xBF", "\xE2\x81\xA0");
    for (qsizetype place = 0; (place = text.indexOf("\\u", place)) >= 0; ++place) {
        if (text.mid(place + 2, 4).toLower() == "feff")
            text.replace(place + 2, 4, "2060");
    }
    return text;
}

qsizetype closingQuote(QByteArrayView text, qsizetype opening)
{
    qsizetype place = opening + 1;
    while (place < text.size() && text[place] != '"')
        place += text[place] == '\\' ? 2 : 1;
    return std::min(place, text.size() - 1);
}

} // namespace

Document::Document(const QString &kind, const QByteArray &bytes) : m_text(asUtf8(bytes))
{
    const QJsonDocument parsed = QJsonDocument::fromJson(cutOutResults());
    require(parsed.isObject());
    m_json = parsed.object();
    const QString format = m_json.take(u"format").toString();
    const double version = m_json.take(u"version").toDouble();
    require(version <= formatVersion || !format.startsWith(u"tercet-"), BadFile::NewerVersion);
    require(format == u"tercet-"_s + kind, BadFile::WrongKind);
    require(version >= 1);
}

void Document::readResults(const QJsonObject &owner, std::vector<Result> &later) const
{
    std::vector<Result> results;
    for (const QByteArrayView slice :
         m_resultSlices[toInteger(owner[u"results"], 0, m_resultSlices.size() - 1)]) {
        const QJsonDocument json = QJsonDocument::fromJson('[' + slice.toByteArray() + ']');
        require(json.isArray());
        appendResults(json.array(), results);
    }
    std::ranges::move(later, std::back_inserter(results));
    later = std::move(results);
}

// It only counts brackets. Qt's parser still checks every byte, in the rest or in a slice.
QByteArray Document::cutOutResults()
{
    const QByteArrayView text(m_text);
    QByteArray rest;
    QByteArrayView lastString;
    qsizetype start = 0;
    int depth = 0;
    constexpr int outside = std::numeric_limits<int>::min();
    int depthOfResults = outside;
    const auto takeUpTo = [&](qsizetype end) {
        const qsizetype from = std::exchange(start, end + 1);
        return text.sliced(from, end - from);
    };
    for (qsizetype place = 0; place < text.size(); ++place) {
        const char byte = text[place];
        if (byte == '"') {
            const qsizetype opening = std::exchange(place, closingQuote(text, place));
            lastString = text.sliced(opening, place + 1 - opening);
        } else if (byte == '[' && depthOfResults == outside && depth <= 2
                   && lastString == R"("results")") {
            rest.append(takeUpTo(place)).append(QByteArray::number(m_resultSlices.size()));
            m_resultSlices.emplace_back();
            depthOfResults = depth;
        } else if (depth == depthOfResults
                   && (byte == ']' || (byte == ',' && place - start > sliceBytes))) {
            m_resultSlices.last().append(takeUpTo(place));
            if (byte == ']')
                depthOfResults = outside;
        } else if (byte == '[' || byte == '{') {
            ++depth;
        } else if (byte == ']' || byte == '}') {
            --depth;
        }
    }
    return rest.append(text.sliced(start));
}

} // namespace tercet
