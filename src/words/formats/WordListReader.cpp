#include "WordListReader.h"

#include "Files.h"
#include "Folding.h"
#include "ListLayout.h"
#include "TextDecoding.h"

#include <QStringTokenizer>

#include <utility>

namespace tercet::words {

namespace {

constexpr qsizetype linesForLayout = 200;
constexpr qsizetype charactersForLayout = 4000;
constexpr qsizetype sampleSize = 8;
constexpr int entriesBetweenReports = 8192;

std::string lettersOf(std::uint64_t key)
{
    std::string letters;
    for (; key != 0; key <<= 8)
        letters += static_cast<char>(key >> 56);
    return letters;
}

/// Takes entries one by one, and gives back the words in order, each once.
class Collector
{
public:
    void skip(ListReading::Skip reason) { ++m_reading.skipped.at(reason); }
    void add(QStringView entry);
    ListReading finish();

private:
    /// Small, so that a million sort without crowding the cache. Repeats sort in the file's order.
    struct Entry
    {
        /// The letters as one number that sorts as they do.
        std::uint64_t key;
        /// In m_spellings. The size is 0 for a word spelt as its letters.
        std::uint32_t start;
        std::uint32_t size;

        auto operator<=>(const Entry &) const = default;
    };

    void refuse(QStringView entry, ListReading::Skip reason);

    ListReading m_reading;
    std::string m_spellings;
    std::vector<Entry> m_entries;
};

void Collector::add(QStringView entry)
{
    // Not worth folding: even with its accents apart, no playable word is this long.
    if (entry.size() > 8 * qsizetype{maxLength}) {
        refuse(entry, entry.contains(u' ') ? ListReading::NotAnEntry : ListReading::TooLong);
        return;
    }
    const QString spelling = entry.toString().toLower().normalized(QString::NormalizationForm_KC);
    const std::string letters = fold(spelling);
    if (letters.find(' ') != std::string::npos
        || std::ranges::none_of(spelling, [](QChar c) { return c.isLetter(); })) {
        refuse(entry, ListReading::NotAnEntry);
        return;
    }
    if (!std::ranges::all_of(letters, isLetter)) {
        refuse(entry, ListReading::NotLetters);
        return;
    }
    if (!isPlayable(letters)) {
        refuse(entry, letters.size() < minLength ? ListReading::TooShort : ListReading::TooLong);
        return;
    }

    std::uint64_t key = 0;
    for (std::size_t place = 0; place < maxLength; ++place)
        key = key << 8 | (place < letters.size() ? static_cast<unsigned char>(letters[place]) : 0U);
    if (m_reading.sample.size() < sampleSize && !m_reading.sample.contains(spelling))
        m_reading.sample.append(spelling);
    const auto start = static_cast<std::uint32_t>(m_spellings.size());
    if (const std::string spelt = spelling.toStdString(); spelt != letters)
        m_spellings += spelt;
    m_entries.push_back({key, start, static_cast<std::uint32_t>(m_spellings.size() - start)});
}

void Collector::refuse(QStringView entry, ListReading::Skip reason)
{
    constexpr qsizetype longestShown = 30;
    if (m_reading.skippedSample.size() < sampleSize)
        m_reading.skippedSample.append(entry.left(longestShown).toString());
    skip(reason);
}

ListReading Collector::finish()
{
    std::ranges::sort(m_entries);
    m_reading.words.reserve(m_entries.size());
    std::uint64_t lastKey = 0;
    for (const auto &[key, start, size] : m_entries) {
        if (std::exchange(lastKey, key) == key) {
            skip(ListReading::Repeated);
            continue;
        }
        const std::string letters = lettersOf(key);
        m_reading.words.push_back({letters, size == 0 ? letters : m_spellings.substr(start, size)});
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

QList<QStringView> wordCellsOf(QStringView line, const ListLayout &layout, bool isLast)
{
    if (layout.column >= 0) {
        const QStringView cell = cellsOf(line, layout.delimiter).value(layout.column);
        const bool isSum = isLast && entryIn(cell).compare(u"total", Qt::CaseInsensitive) == 0;
        return {isSum ? QStringView() : cell};
    }
    // "This week: maison, école" names its list first.
    const qsizetype colon = layout.delimiter.isNull() ? -1 : line.indexOf(u':');
    const bool isLabel =
        colon >= 0 && (layout.delimiter == u' ' || !line.first(colon).contains(layout.delimiter));
    QList<QStringView> parts;
    for (const QStringView cell :
         cellsOf(isLabel ? line.sliced(colon + 1) : line, layout.delimiter))
        parts += partsOf(cell);
    return parts;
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
        for (const QStringView cell :
             wordCellsOf(line, layout, isBlank(QStringView(line.end(), QStringView(text).end())))) {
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
    std::optional<QString> text = decodeText(bytes);
    if (!text)
        return {ListReading::Binary};
    text->replace(u'\u00A0', u' ').replace(u'\u202F', u' ');
    if (QStringView(*text).trimmed().isEmpty())
        return {ListReading::Empty};
    return readText(*text, progress);
}

} // namespace tercet::words
