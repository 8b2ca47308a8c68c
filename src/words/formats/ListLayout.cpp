#include "ListLayout.h"

#include "Folding.h"
#include "Word.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tercet::words {

namespace {

using Cells = QList<QStringView>;
using Table = QList<Cells>;

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character.isMark();
}

bool isLetterOrMark(QChar character)
{
    return character.isLetter() || character.isMark();
}

QStringView withoutPunctuation(QStringView text)
{
    while (!text.isEmpty() && !isWordCharacter(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && !isWordCharacter(text.back()))
        text.chop(1);
    return text;
}

// "12. ", "3) " or "b) ", but not the 4 of "4x4".
QStringView withoutNumbering(QStringView text)
{
    qsizetype end = 0;
    while (end < text.size() && text[end].isDigit())
        ++end;
    if (end == 0 && text.size() > 2 && (text[1] == u')' || text.sliced(1).startsWith(u". ")))
        end = 1;
    return end > 0 && end < text.size() && !isWordCharacter(text[end])
               ? withoutPunctuation(text.sliced(end))
               : text;
}

QStringView withoutGloss(QStringView text)
{
    for (qsizetype place = 1; place < text.size(); ++place) {
        const bool followsSpace = text[place - 1].isSpace();
        if (QStringView(u"/([:=#\t→").contains(text[place])
            || (followsSpace && !isLetterOrMark(text[place])))
            return withoutPunctuation(text.first(place));
    }
    return text;
}

bool holdsAWord(QStringView cell)
{
    return isPlayable(fold(withoutArticle(entryIn(cell)).toString()));
}

bool isFilled(QStringView cell)
{
    return std::ranges::any_of(cell, isWordCharacter);
}

bool isNumber(QStringView cell)
{
    return isFilled(cell) && std::ranges::none_of(cell, isLetterOrMark);
}

template <typename Range, typename Test>
bool mostly(const Range &items, Test test)
{
    return 2 * std::ranges::count_if(items, test) > items.size();
}

qsizetype filledIn(const Cells &cells)
{
    return std::ranges::count_if(cells, isFilled);
}

// Line by line, a title has no delimiter, so a lone row of words under one still has its own.
QChar delimiterOf(const QList<QStringView> &lines)
{
    for (const QChar delimiter : QStringView(u"\t;|, ")) {
        qsizetype splitLines = 0;
        qsizetype cells = 0;
        for (const QStringView line : lines) {
            // Among several lines, two words side by side are a phrase, not a list.
            const bool bySpace = delimiter == u' ';
            const Cells row = cellsOf(bySpace ? withoutArticle(entryIn(line)) : line, delimiter);
            const bool isPhrase =
                bySpace && lines.size() > 1 && std::ranges::count_if(row, holdsAWord) < 3;
            const qsizetype filled = isPhrase ? 1 : filledIn(row);
            splitLines += filled > 1 ? 1 : 0;
            cells += filled > 1 ? filled : 0;
        }
        if (2 * splitLines > lines.size() || (delimiter != u' ' && cells > lines.size()))
            return delimiter;
    }
    return {};
}

// Words that run on from line to line, as opposed to a word and its translation or count.
bool runsOn(const Table &rows, const QList<QStringView> &lines, QChar delimiter)
{
    std::set<qsizetype> widths;
    qsizetype splitRows = 0;
    for (const Cells &row : rows) {
        if (filledIn(row) < 2)
            continue;
        if (std::ranges::any_of(row, isNumber) && rows.size() > 1)
            return false;
        widths.insert(row.size());
        ++splitRows;
    }
    const qsizetype widest = *widths.rbegin();
    const bool isProse = mostly(lines, [](QStringView line) { return line.contains(u", "); });
    const bool trailsOff =
        mostly(lines, [](QStringView line) { return line.trimmed().endsWith(u','); });
    return splitRows == 1 || delimiter == u' '
           || ((isProse || (trailsOff && widths.size() > 1)) && widest > 2);
}

bool namesWords(QStringView cell)
{
    static const std::set<std::string> names{"word",     "words",  "mot",        "mots",
                                             "wordlist", "vocab",  "vocabulary", "vocabulaire",
                                             "liste",    "lexique"};
    return names.contains(fold(entryIn(cell).toString()));
}

int columnOfWords(const Table &rows)
{
    QList<qsizetype> playable;
    for (const Cells &row : rows) {
        if (filledIn(row) < 2)
            continue;
        // A header that says where the words are settles it.
        if (const auto named = std::ranges::find_if(row, namesWords);
            playable.isEmpty() && named != row.end())
            return static_cast<int>(named - row.begin());
        playable.resize(std::max(playable.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            playable[column] += holdsAWord(row[column]) ? 1 : 0;
    }
    const qsizetype most = std::ranges::max(playable);
    const auto first =
        std::ranges::find_if(playable, [most](qsizetype count) { return 3 * count > most; });
    return most == 0 ? 0 : static_cast<int>(first - playable.begin());
}

// Alone on a line these may well be words of the list, but not at the top of a table.
bool namesAColumn(QStringView cell)
{
    static const std::set<std::string> names{
        "term",  "terme", "lemma",       "lemme",      "ortho",      "spelling", "name",
        "nom",   "entry", "entree",      "french",     "francais",   "english",  "anglais",
        "fr",    "en",    "translation", "traduction", "definition", "meaning",  "sens",
        "front", "recto", "question",    "answer",     "reponse"};
    return namesWords(cell) || names.contains(fold(entryIn(cell).toString()));
}

bool isHeader(const Table &rows, qsizetype index, int column)
{
    const Cells &row = rows[index];
    if (namesAColumn(row.value(column)) || std::ranges::count_if(row, namesAColumn) > 1)
        return true;
    const Table body = rows.mid(index + 1);
    for (qsizetype cell = 0; cell < row.size(); ++cell) {
        if (cell != column && !isNumber(row[cell]) && isFilled(row[cell])
            && mostly(body, [cell](const Cells &other) { return isNumber(other.value(cell)); }))
            return true;
    }
    const auto isCapitalised = [column](const Cells &cells) {
        const QStringView entry = entryIn(cells.value(column));
        return !entry.isEmpty() && entry.front().isUpper();
    };
    return isCapitalised(row) && !body.isEmpty() && std::ranges::none_of(body, isCapitalised);
}

int headLinesOf(const Table &rows, int column)
{
    constexpr qsizetype mostTitles = 4;
    qsizetype titles = 0;
    const auto isTitle = [&](const Cells &row) {
        return column >= 0
                   ? filledIn(row) < 2
                   : row.size() == 1 && !holdsAWord(row.first()) && !namesWords(row.first());
    };
    while (titles < std::min(mostTitles, rows.size() - 1) && isTitle(rows[titles]))
        ++titles;
    const bool hasHeader = column >= 0 ? isHeader(rows, titles, column)
                                       : rows.size() > 1 && filledIn(rows[titles]) == 1
                                             && std::ranges::any_of(rows[titles], namesWords);
    if (hasHeader) {
        const bool hasSecondRow = column >= 0 && titles + 1 < rows.size()
                                  && std::ranges::any_of(rows[titles + 1], namesWords)
                                  && isHeader(rows, titles + 1, column)
                                  && !namesWords(rows[titles].value(column));
        return static_cast<int>(titles) + (hasSecondRow ? 2 : 1);
    }
    // "Week 12" is a title, unless the other words have their numbers too.
    const auto endsInNumber = [](const Cells &row) {
        const QStringView last = row.last().trimmed();
        return !last.isEmpty() && last.back().isDigit();
    };
    return column < 0 && rows.size() > 1 && endsInNumber(rows.first())
                   && !mostly(rows, endsInNumber)
               ? 1
               : 0;
}

} // namespace

ListLayout layoutOf(const QList<QStringView> &lines)
{
    ListLayout layout;
    if (lines.isEmpty())
        return layout;
    layout.delimiter = delimiterOf(lines);
    Table rows;
    for (const QStringView line : lines)
        rows.append(cellsOf(line, layout.delimiter));
    if (!layout.delimiter.isNull() && !runsOn(rows, lines, layout.delimiter))
        layout.column = columnOfWords(rows);
    layout.headLines = headLinesOf(rows, layout.column);
    layout.hasArticles = mostly(rows, [&](const Cells &row) {
        const QStringView entry = entryIn(row.value(std::max(layout.column, 0)));
        return withoutArticle(entry).size() < entry.size();
    });
    return layout;
}

bool isComment(QStringView line)
{
    const QStringView text = line.trimmed();
    // A table's first column may be called "#".
    const bool isHeading =
        text.startsWith(u'#') && (text.size() == 1 || !QStringView(u",;\t").contains(text[1]));
    return isHeading || text.startsWith(u"//") || text.startsWith(u"sep=") || text.endsWith(u':');
}

QList<QStringView> cellsOf(QStringView line, QChar delimiter)
{
    if (delimiter.isNull())
        return {line};
    if (delimiter == u' ')
        return line.split(delimiter, Qt::SkipEmptyParts);
    Cells cells;
    qsizetype start = 0;
    bool quoted = false;
    for (qsizetype place = 0; place <= line.size(); ++place) {
        if (place == line.size() || (line[place] == delimiter && !quoted)) {
            cells.append(line.sliced(start, place - start));
            start = place + 1;
        } else if (line[place] == u'"') {
            quoted = !quoted;
        }
    }
    return cells;
}

QList<QStringView> partsOf(QStringView cell)
{
    if (!cell.contains(u' ') && !cell.contains(u'/'))
        return {cell};
    // Two parts with a dash or a slash are a word and its gloss; three are a list.
    static const QRegularExpression dashes(QStringLiteral("\\s[-–—]\\s|/"));
    static const QRegularExpression gloss(QStringLiteral("[=:(]|\\w\\s+[-–—]\\s"));
    static const QRegularExpression joins(QStringLiteral("\\s\\d+[.)]\\s|,\\s|\\s(?:et|and)\\s"));
    if (Cells parts = cell.split(dashes); std::ranges::count_if(parts, holdsAWord) > 2)
        return parts;
    return cell.contains(gloss) ? Cells{cell} : cell.split(joins);
}

QStringView entryIn(QStringView cell)
{
    return withoutGloss(withoutNumbering(withoutPunctuation(cell)));
}

QStringView withoutArticle(QStringView entry)
{
    for (const QStringView article : {u"le ", u"la ", u"les ", u"l'", u"l’", u"un ", u"une ",
                                      u"des ", u"the ", u"a ", u"an ", u"to "}) {
        if (entry.startsWith(article, Qt::CaseInsensitive))
            return entry.sliced(article.size()).trimmed();
    }
    return entry;
}

} // namespace tercet::words
