#pragma once

#include "PatternTable.h"

namespace tercet::words {

/// Words by their place in a PatternTable. A secret's number is also its number as a guess.
using WordSet = std::vector<int>;

/// Roughly how many guesses it takes to find each of so many secrets, in all.
double estimatedGuesses(int secrets);

/// The guesses that look best for telling these secrets apart, best first, judged by how they split
/// them and with no look-ahead. The pool is in rising order and holds the secrets.
WordSet shortlist(const PatternTable &table, const WordSet &secrets, const WordSet &pool,
                  int count);

} // namespace tercet::words
