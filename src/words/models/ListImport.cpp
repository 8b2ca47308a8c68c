#include "ListImport.h"

#include "Escaping.h"
#include "Folding.h"

#include <QFileInfo>

#include <set>

using namespace Qt::StringLiterals;

namespace tercet {

using words::ListReading;

namespace {

constexpr qsizetype mostWordsShown = 12;
constexpr qsizetype mostColumnsShown = 40;

static_assert(ListImport::TooManyWords == static_cast<int>(ListReading::TooManyWords));

QStringList shownCells(QStringList row, qsizetype width)
{
    constexpr qsizetype longest = 24;
    row.resize(width);
    for (QString &cell : row)
        cell = cell.size() > longest ? plainLine(cell.left(longest - 1)) + u'…' : plainLine(cell);
    return row;
}

} // namespace

QStringList ListImport::sample() const
{
    QStringList spellings;
    for (const words::PackWord &entry : words::entriesOf(m_reading.list.words, mostWordsShown))
        spellings.append(QString::fromStdString(entry.word.spelling));
    return spellings;
}

QStringList ListImport::skippedNames() const
{
    QList<QStringList> byReason(ListReading::SkipCount);
    for (const auto &[entry, reason] : m_reading.named)
        byReason[reason].append(entry);
    QStringList names;
    for (const QStringList &entries : std::as_const(byReason))
        names.append(entries.mid(0, 2 * mostWordsShown).join(u" · ")
                     + (entries.size() > 2 * mostWordsShown ? u"…"_s : QString()));
    return names;
}

QStringList ListImport::packOnly() const
{
    QStringList spellings;
    std::set<std::string> met;
    for (const auto &[word, clue] : words::entriesOf(m_reading.list.words, words::maxPackWords)) {
        const std::string letters = words::fold(QString::fromStdString(word.spelling));
        if (!words::isPlayable(letters) || !met.insert(letters).second)
            spellings.append(QString::fromStdString(word.spelling));
    }
    return spellings;
}

QStringList ListImport::header() const
{
    qsizetype width = 0;
    for (const QStringList &row : m_reading.rows)
        width = std::max(width, row.size());
    return shownCells(m_reading.layout.header,
                      std::min(width, std::max<qsizetype>(mostColumnsShown, column() + 1)));
}

QStringList ListImport::cells() const
{
    constexpr qsizetype rowsShown = 3;
    QStringList all;
    for (const QStringList &row : m_reading.rows.mid(m_reading.layout.headRows, rowsShown))
        all += shownCells(row, header().size());
    return all;
}

void ListImport::readFile(const QUrl &url)
{
    m_name = QFileInfo(fileNameOf(url)).completeBaseName();
    m_source = [url] { return readBytes(fileNameOf(url)); };
    read();
}

void ListImport::readText(const QString &text)
{
    m_name.clear();
    m_source = [text] { return text.toUtf8(); };
    read();
}

void ListImport::chooseColumn(int chosen)
{
    m_options.column = chosen < 0 ? u"all"_s : QString::number(chosen + 1);
    if (chosen == clueColumn())
        m_options.clueColumn.clear();
    read();
}

void ListImport::chooseClueColumn(int chosen)
{
    m_options.clueColumn = chosen < 0 ? QString() : QString::number(chosen + 1);
    read();
}

void ListImport::chooseHeader(bool isThere)
{
    m_options.headRows = isThere ? std::max(words::layoutOf(m_reading.rows).headRows, 1) : 0;
    read();
}

QString ListImport::addTo(WordLists *lists, const QString &name, const QString &language)
{
    if (lists == nullptr || taken() == 0 || isReading())
        return {};
    m_reading.list.description[u"name"] = plainLine(name).left(words::maxListName);
    m_reading.list.description[u"language"] = language;
    return lists->add(m_reading.list);
}

void ListImport::read()
{
    const auto showProgress = [this](double share) {
        m_progress = share;
        emit progressChanged();
    };
    const auto work = [source = m_source, options = m_options,
                       showProgress](const Task::Control &control) {
        try {
            ListReading found = words::readWordList(source(), options, [&](double share) {
                control.post([showProgress, share] { showProgress(share); });
                return !control.cancelled();
            });
            // Accents and line ends can make a list longer in a backup than it was in its file.
            require(found.list.words.toUtf8().size() + found.taken <= maxFileBytes - 1024,
                    BadFile::TooLarge);
            return found;
        } catch (const BadFile &error) {
            return ListReading{error.cause == BadFile::TooLarge ? ListReading::TooLarge
                                                                : ListReading::Unreadable};
        }
    };
    showProgress(0);
    m_task.start(work, [this](ListReading found) {
        m_reading = std::move(found);
        emit changed();
    });
    emit changed();
}

} // namespace tercet
