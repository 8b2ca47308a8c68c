#include "WordCoach.h"

#include "GuessSearch.h"

#include <iterator>

namespace tercet::words {

namespace {

using Words = std::vector<std::string>;

// A longer list is judged on an even sample, so that time and memory stay bounded.
constexpr std::size_t mostSecrets = 2500;
constexpr std::size_t mostGuesses = 15000;

const std::atomic<bool> neverCancelled = false;

Words sampleOf(const Words &all, std::size_t most)
{
    const std::size_t count = std::min(all.size(), most);
    Words sample(count);
    for (std::size_t place = 0; place < count; ++place)
        sample[place] = all[static_cast<std::size_t>(std::uint64_t{place} * all.size() / count)];
    return sample;
}

std::map<Pattern, Words> groupsOf(const Words &secrets, const std::string &guess, Marking marking)
{
    std::map<Pattern, Words> groups;
    for (const std::string &secret : secrets)
        groups[patternOf(mark(secret, guess, marking))].push_back(secret);
    return groups;
}

void sortWithoutRepeats(Words &list)
{
    std::ranges::stable_sort(list);
    list.erase(std::ranges::unique(list).begin(), list.end());
}

} // namespace

WordCoach::WordCoach(Lists lists, Rules rules, const std::atomic<bool> *cancelled)
    : m_lists(std::move(lists)),
      m_rules(rules),
      m_cancelled(cancelled ? *cancelled : neverCancelled)
{
    sortWithoutRepeats(m_lists.secrets);
    std::ranges::copy(sampleOf(m_lists.secrets, mostSecrets), std::back_inserter(m_lists.guesses));
    sortWithoutRepeats(m_lists.guesses);
    m_lists.guesses = sampleOf(m_lists.guesses, mostGuesses);
}

Words WordCoach::candidates(History history) const
{
    Words fitting;
    std::ranges::copy_if(m_lists.secrets, std::back_inserter(fitting),
                         [&](const std::string &secret) {
                             return std::ranges::all_of(history, [&](const Guess &guess) {
                                 return mark(secret, guess.letters, m_rules.marking) == guess.marks;
                             });
                         });
    return fitting;
}

std::string WordCoach::bestGuess(History history) const
{
    const Words fitting = candidates(history);
    if (fitting.empty())
        return {};
    // On the last try, only a word that fits can win.
    return std::ssize(history) + 1 == m_rules.tries ? fitting.front() : bestFor(history, fitting);
}

std::vector<WordCoach::Verdict> WordCoach::review(History history) const
{
    std::vector<Verdict> verdicts;
    for (std::size_t played = 0; played < history.size() && !m_cancelled; ++played)
        verdicts.push_back(judge(history.first(played), history[played]));
    return verdicts;
}

WordCoach::Record WordCoach::playAll(const std::function<void(int)> &onProgress) const
{
    Record record;
    std::vector<Guess> history;
    playOn(history, m_lists.secrets, record, onProgress);
    return record;
}

std::string WordCoach::bestFor(History history, const Words &fitting) const
{
    if (fitting.size() <= 2)
        return fitting.front();
    return searchFor(history, fitting, {}).bestGuess();
}

// The search's words are the sampled secrets, then `more`, then the other guesses.
GuessSearch WordCoach::searchFor(History history, const Words &fitting, const Words &more) const
{
    std::optional<HardMode> hardMode;
    if (m_rules.hard) {
        hardMode.emplace();
        for (const Guess &guess : history)
            hardMode->learn(guess, m_rules.marking);
    }
    const Words secrets = sampleOf(fitting, mostSecrets);
    Words all = secrets;
    std::ranges::copy(more, std::back_inserter(all));
    std::ranges::set_difference(m_lists.guesses, secrets, std::back_inserter(all));
    return {std::move(all), static_cast<int>(secrets.size()), m_rules.marking, hardMode,
            m_cancelled};
}

WordCoach::Verdict WordCoach::judge(History before, const Guess &guess) const
{
    const Words fitting = candidates(before);
    if (fitting.empty())
        return {};
    const auto count = static_cast<int>(fitting.size());
    Verdict verdict{.before = count, .coachsGuess = bestGuess(before)};

    const std::map<Pattern, Words> groups = groupsOf(fitting, guess.letters, m_rules.marking);
    const auto left = [&](const Words &group) {
        return group.front() == guess.letters ? 0 : static_cast<int>(group.size());
    };
    const auto met = groups.find(patternOf(guess.marks));
    verdict.after = met == groups.end() ? 0 : left(met->second);
    std::int64_t halves = 0;
    for (const auto &[pattern, group] : groups)
        halves +=
            std::ssize(group)
            * ((left(group) > verdict.after ? 1 : 0) + (left(group) >= verdict.after ? 1 : 0));
    verdict.luck = met == groups.end() ? 0 : static_cast<int>(50 * halves / count);

    if (std::ssize(before) + 1 == m_rules.tries) {
        verdict.skill = std::ranges::binary_search(fitting, guess.letters) ? 100 : 0;
        return verdict;
    }
    GuessSearch search = searchFor(before, fitting, {guess.letters, verdict.coachsGuess});
    const int extra = search.totalAfter(guess.letters) - search.totalAfter(verdict.coachsGuess);
    verdict.skill = std::clamp(100 - 100 * extra / std::min<int>(count, mostSecrets), 0, 100);
    return verdict;
}

// The coach's guess depends on the marks alone, so secrets that show the same marks share it.
void WordCoach::playOn(std::vector<Guess> &history, const Words &fitting, Record &record,
                       const std::function<void(int)> &onProgress) const
{
    const std::string guess = bestFor(history, fitting);
    for (const auto &[pattern, group] : groupsOf(fitting, guess, m_rules.marking)) {
        history.push_back({guess, marksOf(pattern, static_cast<int>(guess.size()))});
        if (group.front() == guess) {
            const auto tries = static_cast<int>(history.size());
            record = {record.games + 1, record.total + tries, std::max(record.worst, tries),
                      history.front().letters};
            if (onProgress)
                onProgress(record.games);
        } else {
            playOn(history, group, record, onProgress);
        }
        history.pop_back();
    }
}

} // namespace tercet::words
