#pragma once

#include <QList>
#include <QString>

namespace tercet::words {

// How people decorate a word in a list.

/// It has a letter or a digit.
bool isFilled(QStringView cell);
bool isComment(QStringView line);
/// Such as "Week 2" or "Semaine 3 - la ferme".
bool isNumberedTitle(QStringView cell);
bool isCapitalised(QStringView cell);
/// Its entry is one word, of any length, with or without an article.
bool holdsAWord(QStringView cell);
/// Outside a table, a cell may hold several words: "1. pear  2. plum", "pear - plum - lime".
QList<QStringView> partsOf(QStringView cell, bool runsOn);
/// A cell without its number, bullet, quotes, flags or gloss.
QStringView entryIn(QStringView cell);
QStringView withoutArticle(QStringView entry);

} // namespace tercet::words
