#pragma once

#include <QList>
#include <QString>

namespace tercet::words {

/// Where the words stand in a list, as worked out from its first lines.
struct ListLayout
{
    /// Between the cells of a line. Null if each line is one cell.
    QChar delimiter;
    /// In a table, the first column that holds words. -1 if every cell is a word.
    int column = -1;
    /// How many of the first lines are titles or a header.
    int headLines = 0;
    /// Most entries are like "la maison" or "to run".
    bool hasArticles = false;
};

/// Takes the first lines that are neither blank nor comments.
ListLayout layoutOf(const QList<QStringView> &lines);

bool isComment(QStringView line);
QList<QStringView> cellsOf(QStringView line, QChar delimiter);
/// Outside a table, a cell may hold several words: "1. pear  2. plum", "pear - plum - lime".
QList<QStringView> partsOf(QStringView cell);
/// A cell without its number, bullet, quotes, flags or gloss.
QStringView entryIn(QStringView cell);
QStringView withoutArticle(QStringView entry);

} // namespace tercet::words
