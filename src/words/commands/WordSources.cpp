#include "WordSources.h"

#include "Files.h"
#include "Folding.h"

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace tercet::cli {

using words::ListReading;

namespace {

QString columnsOf(const ListReading &reading)
{
    constexpr qsizetype mostListed = 12;
    const QStringList &header = reading.layout.header;
    const QStringList row = header.isEmpty() ? reading.rows.value(0) : header;
    QStringList columns;
    for (const QString &cell : row.mid(0, mostListed))
        columns.append(u"%1 (%2)"_s.arg(QString::number(columns.size() + 1), cell.left(24)));
    return columns.join(u", ");
}

QString describe(const ListReading &reading, const words::ListOptions &options)
{
    switch (reading.problem) {
    case ListReading::Empty:
        return u"is empty."_s;
    case ListReading::Workbook:
        return u"is a workbook or a document, not plain text: save it as text or CSV."_s;
    case ListReading::Binary:
        return u"is a binary file, not plain text: save it as text or CSV."_s;
    case ListReading::TooWide:
        return u"has a row past the limit of 1,000 columns."_s;
    case ListReading::BrokenJson:
        return u"begins as JSON, but is cut short or has a mistake in it."_s;
    case ListReading::LongJson:
        return u"is past the limit of 16 MiB for JSON objects: save it as CSV."_s;
    case ListReading::NoSuchColumn:
        return u"has no such column. Its columns are %1."_s.arg(columnsOf(reading));
    case ListReading::TooManyWords:
        return u"is past the limit of %1 words for a pack."_s.arg(options.most);
    default:
        return u"has no playable word: a word has %1 letters from A to Z."_s.arg(
            options.forPacks ? u"3 to 12" : u"4 to 8");
    }
}

QString reasonFor(int skip)
{
    return QStringList{u"repeated"_s, u"too short"_s, u"too long"_s, u"not all letters"_s,
                       u"taken for a title, header, comment or phrase"_s}
        .at(skip);
}

QString describeSkipped(const ListReading &reading)
{
    QStringList parts;
    int total = 0;
    for (int reason = 0; reason < ListReading::SkipCount; ++reason) {
        if (const int count = reading.skipped.at(reason); count > 0) {
            parts.append(u"%1 %2"_s.arg(count).arg(reasonFor(reason)));
            total += count;
        }
    }
    return total == 0 ? QString() : u"Skipped %1: %2."_s.arg(total).arg(parts.join(u"; "));
}

void nameSkipped(const ListReading &reading, const QString &name)
{
    constexpr qsizetype mostNamed = 30;
    for (int reason = 0; reason < ListReading::SkipCount; ++reason) {
        QStringList entries;
        for (const auto &[entry, why] : reading.named) {
            if (why == reason && entries.size() < mostNamed)
                entries.append(u'"' + entry + u'"');
        }
        if (!entries.isEmpty()) {
            const bool hasMore =
                entries.size() == mostNamed && reading.skipped.at(reason) > mostNamed;
            printError(escaped(u"%1: %2: %3%4"_s.arg(name, reasonFor(reason), entries.join(u", "),
                                                     hasMore ? u", and more."_s : u"."_s)));
        }
    }
}

} // namespace

ListReading readListFile(const QString &fileName, const words::ListOptions &options)
{
    const QString name = fileName == u"-" ? u"Standard input"_s : fileName;
    ListReading reading = [&] {
        ProgressLine line(u"Reading"_s);
        return words::readWordList(readInput(fileName, maxFileBytes), options,
                                   [&line](double share) {
                                       line.show(share);
                                       return true;
                                   });
    }();
    const QString skipped = describeSkipped(reading);
    if (reading.problem != ListReading::None)
        throw Refusal(u"%1 %2 %3"_s.arg(name, describe(reading, options), skipped));
    if (!skipped.isEmpty())
        printError(escaped(u"%1: %2"_s.arg(name, skipped)));
    nameSkipped(reading, name);
    if (reading.layout.isAmbiguous) {
        printError(escaped(
            u"%1: Several columns hold words, and column %2 was taken. With words list or words pack, choose by --column NUMBER, NAME or all. The columns are %3."_s
                .arg(name, QString::number(reading.layout.column + 1), columnsOf(reading))));
    }
    return reading;
}

std::vector<words::Word> readWordFile(const QString &fileName, const QString &column)
{
    return readListFile(fileName, {.column = column}).words;
}

QCommandLineOption columnOption()
{
    return {u"column"_s,
            u"Take the words from this column of a table: its number from 1, its header, or all."_s,
            u"C"_s};
}

std::string playableLetters(const QString &typed)
{
    std::string letters = words::fold(typed.trimmed());
    if (!words::isPlayable(letters))
        throw Refusal(u"\"%1\" is not a word of 4 to 8 letters from A to Z."_s.arg(typed));
    return letters;
}

ProgressLine::ProgressLine(QString task) : m_task(std::move(task)) {}

ProgressLine::~ProgressLine()
{
    if (m_percent >= 0)
        std::fputs("\r\033[K", stderr);
}

void ProgressLine::show(double share)
{
    const auto percent = static_cast<int>(100 * share);
    if (percent != m_percent && isTerminal(stderr)) {
        m_percent = percent;
        std::fprintf(stderr, "\r%s: %d%%", qPrintable(m_task), percent);
    }
}

bool isTerminal(std::FILE *stream)
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

} // namespace tercet::cli
