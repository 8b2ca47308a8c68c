#include "WordSources.h"

#include "Files.h"
#include "Folding.h"
#include "WordListReader.h"

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace tercet::cli {

using words::ListReading;

namespace {

QString describe(ListReading::Problem problem)
{
    switch (problem) {
    case ListReading::Empty:
        return u"is empty."_s;
    case ListReading::Workbook:
        return u"is a workbook or a document, not plain text: save it as text or CSV."_s;
    case ListReading::Binary:
        return u"is a binary file, not plain text: save it as text or CSV."_s;
    default:
        return u"has no playable word: a word has 4 to 8 letters from A to Z."_s;
    }
}

QString describeSkipped(const ListReading &reading)
{
    const QStringList reasons{u"repeated"_s, u"too short"_s, u"too long"_s, u"not all letters"_s,
                              u"taken for a title, header, comment or phrase"_s};
    QStringList parts;
    int total = 0;
    for (int reason = 0; reason < ListReading::SkipCount; ++reason) {
        if (const int count = reading.skipped.at(reason); count > 0) {
            parts.append(u"%1 %2"_s.arg(count).arg(reasons[reason]));
            total += count;
        }
    }
    return total == 0 ? QString() : u"Skipped %1: %2."_s.arg(total).arg(parts.join(u"; "));
}

} // namespace

std::vector<words::Word> readWordFile(const QString &fileName)
{
    const QString name = fileName == u"-" ? u"Standard input"_s : fileName;
    ListReading reading = [&] {
        ProgressLine line(u"Reading"_s);
        return words::readWordList(readInput(fileName, maxFileBytes), [&line](double share) {
            line.show(share);
            return true;
        });
    }();
    const QString skipped = describeSkipped(reading);
    if (reading.problem != ListReading::None)
        throw Refusal(u"%1 %2 %3"_s.arg(name, describe(reading.problem), skipped));
    if (!skipped.isEmpty())
        printError(u"%1: %2"_s.arg(name, skipped));
    return std::move(reading.words);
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
