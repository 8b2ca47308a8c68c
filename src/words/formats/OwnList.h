#pragma once

#include "Profile.h"
#include "Vocabulary.h"

namespace tercet::words {

inline constexpr int maxListName = 60;

/// A list to store. Its description has the counts of its words by length, and nothing else yet.
StoredList makeList(const std::vector<Word> &entries);
/// How many words it has of 4 letters, of 5, and so on.
QList<int> countsOf(const QJsonObject &description);
/// One vocabulary for each length, from the shortest. Every word is a secret.
std::vector<Vocabulary> vocabulariesOf(const QString &spellings);

} // namespace tercet::words
