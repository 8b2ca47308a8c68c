#pragma once

#include <QString>

#include <optional>

namespace tercet::words {

inline constexpr qsizetype maxJsonCharacters = qsizetype{16} * 1024 * 1024;

/// A list in JSON, written as a table with tabs: an array of words, of rows or of objects, an
/// object that holds such arrays, or one whose keys are the words. Nothing if the text is not JSON.
struct JsonTable
{
    QString text;
    /// The first row is the objects' keys.
    bool hasHeader = false;
};

std::optional<JsonTable> tableInJson(const QString &text);

} // namespace tercet::words
