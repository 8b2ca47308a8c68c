#pragma once

#include "Random.h"
#include "Word.h"

#include <vector>

namespace tercet::words {

/// The words of one language and one length.
class Vocabulary
{
public:
    Vocabulary() = default;
    /// Secrets are always accepted. Order and repeats in either list do not matter.
    Vocabulary(std::vector<Word> secrets, std::vector<std::string> accepted);

    /// Both lists are sorted by their letters.
    const std::vector<Word> &secrets() const { return m_secrets; }
    const std::vector<std::string> &accepted() const { return m_accepted; }

    bool accepts(std::string_view letters) const;
    /// There must be at least one secret.
    const Word &drawSecret(Random &random) const;

private:
    std::vector<Word> m_secrets;
    std::vector<std::string> m_accepted;
};

} // namespace tercet::words
