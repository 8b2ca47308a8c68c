#include "Result.h"

#include <algorithm>
#include <unordered_set>

namespace tercet {

int mergeResults(std::vector<Result> &known, const std::vector<Result> &incoming)
{
    std::unordered_set<std::string> ids;
    for (const Result &result : known)
        ids.insert(result.id);
    const auto before = std::ssize(known);
    for (const Result &result : incoming) {
        if (ids.insert(result.id).second)
            known.push_back(result);
    }
    if (!std::ranges::is_sorted(known, {}, &Result::finishedAt))
        std::ranges::stable_sort(known, {}, &Result::finishedAt);
    return static_cast<int>(std::ssize(known) - before);
}

} // namespace tercet
