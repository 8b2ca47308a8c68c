#pragma once

#include "Csv.h"

namespace tercet::words {

inline constexpr int maxColumns = 1000;

/// Thrown at the first row that is past the limit.
struct TooManyColumns
{
};

/// How a list's lines are cut into cells.
struct Dialect
{
    enum Kind : std::uint8_t {
        /// A word a line, or words that run on between delimiters.
        Lines,
        /// CSV with this delimiter.
        Delimited,
        /// A word, then a colon, a dash or an equals sign, and its gloss.
        Glossed
    };

    Kind kind = Lines;
    QChar delimiter = {};
};

/// The rows of a table, without blank ones and comments.
class ListRows
{
public:
    ListRows(QStringView text, Dialect dialect);

    /// Returns false after the last. Empty cells at the end of a row are dropped.
    bool read(QStringList &row);
    qsizetype place() const { return m_reader.place(); }
    int commentsPassed() const { return m_comments; }

private:
    Dialect m_dialect;
    CsvReader m_reader;
    int m_comments = 0;
};

/// From the first lines, or from a "sep=" line.
Dialect dialectOf(QStringView text);

} // namespace tercet::words
