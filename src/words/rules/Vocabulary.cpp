#include "Vocabulary.h"

namespace tercet::words {

Vocabulary::Vocabulary(std::vector<Word> secrets, std::vector<std::string> accepted)
    : m_secrets(std::move(secrets)), m_accepted(std::move(accepted))
{
    std::ranges::stable_sort(m_secrets, {}, &Word::letters);
    const auto repeatedSecrets = std::ranges::unique(m_secrets, {}, &Word::letters);
    m_secrets.erase(repeatedSecrets.begin(), repeatedSecrets.end());

    // The shipped lists come sorted, and checking is far cheaper than sorting.
    if (!std::ranges::is_sorted(m_accepted))
        std::ranges::sort(m_accepted);
    const auto given = std::ssize(m_accepted);
    for (const Word &secret : m_secrets)
        m_accepted.push_back(secret.letters);
    std::ranges::inplace_merge(m_accepted, m_accepted.begin() + given);
    m_accepted.erase(std::ranges::unique(m_accepted).begin(), m_accepted.end());
}

std::vector<std::string> Vocabulary::secretLetters() const
{
    std::vector<std::string> letters(m_secrets.size());
    std::ranges::transform(m_secrets, letters.begin(), &Word::letters);
    return letters;
}

std::string Vocabulary::spell(const std::string &letters) const
{
    const auto found = std::ranges::lower_bound(m_secrets, letters, {}, &Word::letters);
    return found != m_secrets.end() && found->letters == letters ? found->spelling : letters;
}

bool Vocabulary::accepts(std::string_view letters) const
{
    return std::ranges::binary_search(m_accepted, letters);
}

const Word &Vocabulary::drawSecret(Random &random) const
{
    return m_secrets[random.below(static_cast<int>(m_secrets.size()))];
}

} // namespace tercet::words
