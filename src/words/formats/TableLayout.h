#pragma once

#include "ListRows.h"

namespace tercet::words {

inline constexpr int mostHeadRows = 8;

using Table = QList<QStringList>;

/// What the first rows of a table say of it. Columns are counted from 0.
struct TableLayout
{
    /// How many of the first rows are titles or a header.
    int headRows = 0;
    QStringList header = {};
    int column = 0;
    /// No header settles it, and another column could be the words too.
    bool isAmbiguous = false;
    /// One of sentences or definitions, or -1.
    int clueColumn = -1;
};

/// Enough rows to judge a layout by.
Table firstRows(QStringView text, Dialect dialect);
TableLayout layoutOf(const Table &rows, std::optional<int> headRows = {});
/// It has a header, or a column of numbers, of sentences or of the same few values.
bool showsColumns(const Table &rows);
/// Such as "Words" or "Vocabulaire".
bool namesWords(QStringView cell);
qsizetype filledIn(const QStringList &row);

template <typename Range, typename Test>
bool mostly(const Range &items, Test test)
{
    return 2 * std::ranges::count_if(items, test) > items.size();
}

} // namespace tercet::words
