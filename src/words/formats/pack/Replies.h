#pragma once

#include "PackCode.h"

namespace tercet::words {

/// The result codes found in some messages.
struct FoundReplies
{
    /// A code that was left out.
    struct Stray
    {
        int line = 0;
        /// Whose it is, if it is sound but from another pack. Empty if it is damaged.
        QString player;
        /// Of a damaged one: how the line before it begins, which may say whose it is.
        QString after;
    };

    /// Each once, in the order found.
    std::vector<Reply> replies;
    int repeats = 0;
    int strayCount = 0;
    /// The first of those.
    QList<Stray> strays;
};

FoundReplies readMessages(const QString &text, const Pack &pack);
/// Players by words, with the delimiter that a spreadsheet of that language expects. It is to be
/// written in UTF-8 after a byte-order mark.
QString csvOf(const Pack &pack, std::span<const Reply> replies, const QString &language);
/// The tries taken, with a star if the accents were wrong, or X.
QString cellOf(const WordScore &score);

} // namespace tercet::words
