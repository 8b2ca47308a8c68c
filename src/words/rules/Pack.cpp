#include "Pack.h"

#include <numeric>

namespace tercet::words {

std::vector<int> missesOf(std::span<const Reply> replies, std::size_t words)
{
    std::vector<int> misses(words);
    for (const Reply &reply : replies) {
        for (std::size_t word = 0; word < words; ++word)
            misses[word] += reply.scores[word].isRight() ? 0 : 1;
    }
    return misses;
}

std::vector<int> hardestWords(std::span<const Reply> replies, std::size_t words)
{
    constexpr std::size_t most = 5;
    const std::vector<int> misses = missesOf(replies, words);
    std::vector<int> tries(words);
    for (const Reply &reply : replies) {
        for (std::size_t word = 0; word < words; ++word)
            tries[word] += reply.scores[word].tries;
    }
    std::vector<int> order(words);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](int word) { return std::pair(misses[word], tries[word]); });
    const bool anyMissed = words > 0 && misses[order.front()] > 0;
    std::erase_if(order, [&, easiest = words > 0 ? std::ranges::min(tries) : 0](int word) {
        return anyMissed ? misses[word] == 0 : tries[word] == easiest;
    });
    order.resize(std::min(order.size(), most));
    return order;
}

} // namespace tercet::words
