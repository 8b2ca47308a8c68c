#include "WordListReader.h"

#include "Document.h"
#include "Folding.h"
#include "ListLayout.h"
#include "TextDecoding.h"

#include <QStringTokenizer>

namespace tercet::files {

namespace {

constexpr qsizetype linesForLayout = 200;
constexpr qsizetype charactersForLayout = 4000;
constexpr qsizetype sampleSize = 8;
constexpr int entriesBetweenReports = 8192;

/// Takes entries one by one, and gives back the words in order, each once.
class Collector
{
public:
    void skip(ListReading::Skip reason) { ++m_reading.skipped.at(reason); }
    void add(QStringView entry);
    ListReading finish();

private:
    ListReading m_reading;
    std::vector<words::Word> m_words;
    /// A word's letters as one number that sorts as they do, and its place in the file.
    std::vector<std::pair<std::uint64_t, std::size_t>> m_keys;
};

void Collector::add(QStringView entry)
{
    // Not worth folding: even with its accents apart, no playable word is this long.
    if (entry.size() > 8 * qsizetype{words::maxLength})
        return skip(entry.contains(u' ') ? ListReading::NotAnEntry : ListReading::TooLong);
    const QString spelling = entry.toString().toLower().normalized(QString::NormalizationForm_KC);
    std::string letters = fold(spelling);
    if (letters.find(' ') != std::string::npos
        || std::ranges::none_of(spelling, [](QChar c) { return c.isLetter(); }))
        return skip(ListReading::NotAnEntry);
    if (!std::ranges::all_of(letters, words::isLetter))
        return skip(ListReading::NotLetters);
    if (!words::isPlayable(letters))
        return skip(letters.size() < words::minLength ? ListReading::TooShort
                                                      : ListReading::TooLong);

    std::uint64_t key = 0;
    for (std::size_t place = 0; place < words::maxLength; ++place)
        key = key << 8 | (place < letters.size() ? static_cast<unsigned char>(letters[place]) : 0U);
    if (m_reading.sample.size() < sampleSize && !m_reading.sample.contains(spelling))
        m_reading.sample.append(spelling);
    m_keys.emplace_back(key, m_words.size());
    m_words.push_back({std::move(letters), spelling.toStdString()});
}

ListReading Collector::finish()
{
    std::ranges::sort(m_keys);
    m_reading.words.reserve(m_keys.size());
    for (std::size_t place = 0; place < m_keys.size(); ++place) {
        if (place > 0 && m_keys[place].first == m_keys[place - 1].first)
            skip(ListReading::Repeated);
        else
            m_reading.words.push_back(std::move(m_words[m_keys[place].second]));
    }
    if (m_reading.words.empty())
        m_reading.problem = ListReading::NoPlayableWord;
    return std::move(m_reading);
}

bool isBlank(QStringView line)
{
    return std::ranges::none_of(line, [](QChar c) { return c.isLetterOrNumber(); });
}

QList<QStringView> firstLinesOf(const QString &text)
{
    QList<QStringView> lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (!isBlank(line) && !isComment(line))
            lines.append(line.left(charactersForLayout));
        if (lines.size() == linesForLayout)
            break;
    }
    return lines;
}

QList<QStringView> wordCellsOf(QStringView line, const ListLayout &layout)
{
    if (layout.column >= 0)
        return {cellsOf(line, layout.delimiter).value(layout.column)};
    // "This week: maison, école" names its list first.
    const qsizetype colon = layout.delimiter.isNull() ? -1 : line.indexOf(u':');
    return cellsOf(line.sliced(colon + 1), layout.delimiter);
}

ListReading readText(const QString &text, const ReadingProgress &progress)
{
    const ListLayout layout = layoutOf(firstLinesOf(text));
    Collector collector;
    int headLeft = layout.headLines;
    int entries = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (isBlank(line))
            continue;
        if (isComment(line) || headLeft-- > 0) {
            collector.skip(ListReading::NotAnEntry);
            continue;
        }
        for (const QStringView cell : wordCellsOf(line, layout)) {
            const QStringView entry = entryIn(cell);
            if (!entry.isEmpty())
                collector.add(layout.hasArticles ? withoutArticle(entry) : entry);
            const QChar *reached = cell.isNull() ? line.data() : cell.data();
            if (++entries % entriesBetweenReports == 0 && progress
                && !progress(static_cast<double>(reached - text.data())
                             / static_cast<double>(text.size())))
                return {ListReading::Cancelled};
        }
    }
    ListReading reading = collector.finish();
    reading.wasTable = layout.column >= 0;
    return reading;
}

} // namespace

ListReading readWordList(const QByteArray &bytes, const ReadingProgress &progress)
{
    if (bytes.size() > maxFileBytes)
        return {ListReading::TooLarge};
    // Zip holds .xlsx, .ods and .docx; the second signature, .xls and .doc.
    for (const char *signature : {"PK\x03\x04", "\xD0\xCF\x11\xE0", "{\\rtf", "%PDF-"}) {
        if (bytes.startsWith(signature))
            return {ListReading::Workbook};
    }
    const std::optional<QString> text = decodeText(bytes);
    if (!text)
        return {ListReading::Binary};
    if (QStringView(*text).trimmed().isEmpty())
        return {ListReading::Empty};
    return readText(*text, progress);
}

} // namespace tercet::files
