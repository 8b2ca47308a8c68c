#pragma once

#include "Pack.h"
#include "StoredList.h"
#include "Vocabulary.h"

#include <array>

namespace tercet::words {

inline constexpr int maxListName = 60;
inline constexpr int maxListWords = 1'000'000;

/// Makes a list to store. Its description has the counts of its words, and nothing else yet.
class ListWriter
{
public:
    void add(std::string_view spelling, std::string_view clue);
    StoredList finish() const;

private:
    std::string m_lines;
    std::array<int, maxLength - minLength + 1> m_counts = {};
    int m_total = 0;
};

/// How many words it has for rounds of 4 letters, of 5, and so on.
QList<int> countsOf(const QJsonObject &description);
/// With those that only a pack can use.
int totalOf(const QJsonObject &description);
/// In the list's order, up to so many.
std::vector<PackWord> entriesOf(const QString &stored, std::size_t most = SIZE_MAX);
/// One vocabulary for each length, from the shortest. Every word is a secret.
std::vector<Vocabulary> vocabulariesOf(const QString &stored);

} // namespace tercet::words
