#pragma once

#include "Word.h"

#include <QStringList>

#include <array>
#include <functional>
#include <vector>

namespace tercet::words {

/// What came of reading a list that a person saved or typed.
struct ListReading
{
    enum Problem { None, Unreadable, TooLarge, Empty, Workbook, Binary, NoPlayableWord, Cancelled };
    enum Skip { Repeated, TooShort, TooLong, NotLetters, NotAnEntry, SkipCount };

    Problem problem = None;
    /// Sorted by their letters, each once.
    std::vector<Word> words = {};
    /// The first few, in the file's order.
    QStringList sample = {};
    std::array<int, SkipCount> skipped = {};
    QStringList skippedSample = {};
    /// Only one column of a table was read.
    bool wasTable = false;
};

/// Is told the share done, from 0 to 1, and returns false to cancel.
using ReadingProgress = std::function<bool(double)>;

ListReading readWordList(const QByteArray &bytes, const ReadingProgress &progress = {});

} // namespace tercet::words
