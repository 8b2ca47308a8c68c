#include "PatternTable.h"
#include "Review.h"
#include "ShippedWords.h"
#include "Suite.h"
#include "WordCoach.h"

#include <set>

using namespace tercet;
using namespace tercet::words;
using namespace Qt::StringLiterals;

namespace {

using Words = std::vector<std::string>;

// From few letters, so that letters repeat and words are alike.
Words randomWords(Random &random, int count, int length, int letters)
{
    std::set<std::string> distinct;
    while (std::ssize(distinct) < count) {
        std::string word(length, ' ');
        std::ranges::generate(word, [&] { return static_cast<char>('a' + random.below(letters)); });
        distinct.insert(word);
    }
    return {distinct.begin(), distinct.end()};
}

// By trying every guess at every step.
int fewestGuesses(const Words &secrets, const Words &guesses, Marking marking)
{
    if (secrets.size() <= 2)
        return 2 * static_cast<int>(secrets.size()) - 1;
    int fewest = 1000;
    for (const std::string &guess : guesses) {
        std::map<Marks, Words> groups;
        for (const std::string &secret : secrets) {
            if (secret != guess)
                groups[mark(secret, guess, marking)].push_back(secret);
        }
        if (groups.begin()->second.size() == secrets.size())
            continue;
        auto total = static_cast<int>(secrets.size());
        for (const auto &[marks, group] : groups)
            total += fewestGuesses(group, guesses, marking);
        fewest = std::min(fewest, total);
    }
    return fewest;
}

// By trying every legal guess at every step: the most secrets that so many tries can be sure of.
int mostFound(const Words &secrets, const Words &guesses, int tries, const HardMode &demands)
{
    if (tries == 1 || secrets.size() == 1)
        return 1;
    int most = 0;
    for (const std::string &guess : guesses) {
        if (demands.check(guess))
            continue;
        std::map<Marks, Words> groups;
        for (const std::string &secret : secrets)
            groups[mark(secret, guess, Marking::Counted)].push_back(secret);
        int found = 0;
        for (const auto &[marks, group] : groups) {
            HardMode next = demands;
            next.learn({guess, marks}, Marking::Counted);
            found += group.front() == guess ? 1 : mostFound(group, guesses, tries - 1, next);
        }
        most = std::max(most, found);
    }
    return most;
}

Guess guessAt(const std::string &secret, const std::string &letters)
{
    return {letters, mark(secret, letters, Marking::Classic)};
}

} // namespace

class TestCoach : public QObject
{
    Q_OBJECT

    WordCoach::Lists m_family{{"bill", "fill", "hill", "mill", "pill"}, {"bump", "humf", "zzzz"}};

private slots:
    void theTableAgreesWithPlainMarking()
    {
        Random random(1);
        for (int length = minLength; length <= maxLength; ++length) {
            for (const Marking marking : {Marking::Classic, Marking::Counted}) {
                const Words list = randomWords(random, 70, length, 4);
                const PatternTable table(list, list, marking);
                for (int secret = 0; secret < 70; ++secret) {
                    for (int guess = 0; guess < 70; ++guess)
                        QCOMPARE(marksOf(table.rowOf(secret)[guess], length),
                                 mark(list[secret], list[guess], marking));
                }
            }
        }
    }

    void smallListsArePlayedPerfectly()
    {
        Random random(2);
        for (int trial = 0; trial < 20; ++trial) {
            const auto marking = static_cast<Marking>(trial % 2);
            Words guesses = randomWords(random, 24, 4, 16);
            random.shuffle(guesses);
            const Words secrets(guesses.begin(), guesses.begin() + 14);
            const WordCoach::Record record =
                WordCoach({secrets, guesses}, {.marking = marking}).playAll();
            QCOMPARE(record.games, 14);
            QCOMPARE(record.total, fewestGuesses(secrets, guesses, marking));
        }
    }

    void itLosesNoMoreThanItMustInTheTriesThatAreLeft()
    {
        Random random(4);
        int spared = 0;
        for (int trial = 0; trial < 40; ++trial) {
            Words guesses = randomWords(random, 40, 4, trial % 2 == 0 ? 3 : 22);
            random.shuffle(guesses);
            const Words secrets(guesses.begin(), guesses.begin() + 30);
            const Rules rules{
                .tries = 2 + trial / 2 % 2, .marking = Marking::Counted, .hard = true};
            const WordCoach::Record record = WordCoach({secrets, guesses}, rules).playAll();
            QCOMPARE(record.games - record.lost, mostFound(secrets, guesses, rules.tries, {}));
            const Rules carefree{.marking = Marking::Counted, .hard = true};
            spared +=
                record.total > WordCoach({secrets, guesses}, carefree).playAll().total ? 1 : 0;
        }
        QVERIFY2(spared > 0, "Some list must make it pay guesses to lose fewer");
    }

    // Every order of these is as good as another, so nothing prunes the search.
    void aLongFamilyInHardModeHasAnEnd()
    {
        Words family;
        for (char first = 'b'; first <= 'z'; ++first)
            family.push_back(first + std::string("aaaa"));
        QCOMPARE(WordCoach({family, {}}, {.hard = true}).playAll().total, 25 * 26 / 2);
    }

    void itsAdviceIsLegalAndWinsUnderEveryRule()
    {
        const Words secrets = words::shippedWords(u"fr"_s, 4)->secretLetters();
        Random random(3);
        for (int trial = 0; trial < 12; ++trial) {
            const std::string &secret = secrets[random.below(static_cast<int>(secrets.size()))];
            const Rules rules{.marking = static_cast<Marking>(trial % 2), .hard = trial % 4 >= 2};
            const WordCoach coach({secrets, {}}, rules);
            Round round(Puzzle{{secret, secret}, "fr", rules});
            while (!round.isOver()) {
                QCOMPARE(std::ranges::count(coach.candidates(round.guesses()), secret), 1);
                QCOMPARE(round.submit(coach.bestGuess(round.guesses()), true), Refusal::None);
            }
            QVERIFY(round.isWon());
        }
    }

    void itProbesAFamilyExceptOnTheLastTry()
    {
        const std::vector history{guessAt("pill", "zzzz")};
        QVERIFY(!WordCoach(m_family, {}).bestGuess(history).ends_with("ill"));
        QVERIFY(WordCoach(m_family, {.tries = 2}).bestGuess(history).ends_with("ill"));
        QCOMPARE(WordCoach(m_family, {}).bestGuess(std::vector{guessAt("zzzz", "zzzz")}), "");
    }

    void aReviewThatStopsAtEveryStepIsTheSame()
    {
        Random random(5);
        for (const bool hard : {false, true}) {
            const Words secrets = randomWords(random, 150, 4, 7);
            const Rules rules{.tries = 6, .hard = hard};
            Round round(
                Puzzle{.secret = {secrets[9], secrets[9]}, .language = "en", .rules = rules});
            for (const int place : {140, 9})
                QCOMPARE(round.submit(secrets[place], true, {}), Refusal::None);
            const auto summary = [&](Checkpoints *steps) {
                const Review review =
                    reviewOf(round, BoardsCoach({{secrets, {}}, rules, steps}), {}, steps);
                Words said;
                for (const Verdict &verdict : review.verdicts)
                    said.push_back(verdict.coachsGuess + std::to_string(verdict.skill));
                for (const Guess &guess : review.coachsRound.guesses())
                    said.push_back(guess.letters);
                return said;
            };
            Checkpoints steps;
            std::optional<Words> sliced;
            int turns = 0;
            for (; !sliced; ++turns)
                sliced = steps.resume([&] { return summary(&steps); }, [] { return true; });
            QCOMPARE(*sliced, summary(nullptr));
            QVERIFY(turns > 100);
        }
    }

    void theReviewTellsSkillFromLuck()
    {
        const std::vector history{guessAt("pill", "zzzz"), guessAt("pill", "pill")};
        const WordCoach coach(m_family, {});
        const std::vector review{coach.judge({}, history[0]),
                                 coach.judge({history.data(), 1}, history[1])};
        QCOMPARE((QList{review[0].before, review[0].after, review[0].skill, review[0].luck}),
                 QList({5, 5, 0, 50}));
        // One guess in five wins at once; otherwise a probe sorts out the other four, so 13 in
        // all, where probing first takes 11.
        QCOMPARE((QList{review[1].before, review[1].after, review[1].skill, review[1].luck}),
                 QList({5, 0, 60, 90}));
    }
};

TERCET_TEST(TestCoach)
#include "tst_Coach.moc"
