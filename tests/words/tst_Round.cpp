#include "Draft.h"
#include "Round.h"
#include "Suite.h"
#include "Vocabulary.h"

#include <set>

using namespace tercet;
using namespace tercet::words;

namespace {

std::string text(const Marks &marks)
{
    std::string letters;
    for (const Mark mark : marks)
        letters += "-RYG"[static_cast<int>(mark)];
    return letters;
}

std::string randomWord(Random &random, int length)
{
    std::string word;
    while (std::ssize(word) < length)
        word += static_cast<char>('a' + random.below(5));
    return word;
}

} // namespace

class TestRound : public QObject
{
    Q_OBJECT

    Vocabulary m_words{{{"bless", "bless"}}, {"sable", "bleed", "crane", "lobby", "bleed"}};

private slots:
    void yellowDoesNotCountLetters()
    {
        QCOMPARE(text(mark("bless", "bleed", Marking::Classic)), "GGGYR");
        QCOMPARE(text(mark("those", "geese", Marking::Classic)), "RYYGG");
        QCOMPARE(text(mark("dread", "added", Marking::Classic)), "YYYYG");
    }

    void classicMarksMatchSetsOfPlaces()
    {
        Random random(1);
        for (int pair = 0; pair < 5000; ++pair) {
            const int length = random.between(minLength, maxLength);
            const std::string secret = randomWord(random, length);
            const std::string guess = randomWord(random, length);
            std::map<char, std::set<int>> places;
            for (int place = 0; place < length; ++place)
                places[secret[place]].insert(place);
            std::string expected(length, 'R');
            for (int place = 0; place < length; ++place) {
                if (places.contains(guess[place]))
                    expected[place] = places[guess[place]].contains(place) ? 'G' : 'Y';
            }
            QCOMPARE(text(mark(secret, guess, Marking::Classic)), expected);
        }
    }

    void countedYellowsUseUpTheSecretsLetters()
    {
        QCOMPARE(text(mark("bless", "bleed", Marking::Counted)), "GGGRR");
        QCOMPARE(text(mark("dread", "added", Marking::Counted)), "YYRYG");
        QCOMPARE(text(mark("those", "geese", Marking::Counted)), "RRRGG");
    }

    void hardModeAsksForWhatTheMarksProve()
    {
        Round counted(
            Puzzle{{"cynic", "cynic"}, "en", {.marking = Marking::Counted, .hard = true}});
        counted.submit("cecum", true);
        QCOMPARE(counted.submit("candy", true), Refusal::BreaksHardMode);
        QCOMPARE(counted.hardMode().check("candy"), (Unmet{'c', std::nullopt, 2}));
        QCOMPARE(counted.hardMode().check("occur"), (Unmet{'c', 0, 1}));
        QCOMPARE(counted.submit("cache", true), Refusal::None);

        // A Classic yellow may be the green C again.
        Round classic(Puzzle{{"cynic", "cynic"}, "en", {.hard = true}});
        classic.submit("cecum", true);
        QCOMPARE(classic.submit("candy", true), Refusal::None);
    }

    void hardModeNeverRefusesTheSecret()
    {
        Random random(2);
        for (int trial = 0; trial < 2000; ++trial) {
            const std::string secret = randomWord(random, 6);
            const auto marking = static_cast<Marking>(trial % 2);
            HardMode demands;
            for (int attempt = 0; attempt < 3; ++attempt) {
                const std::string guess = randomWord(random, 6);
                demands.learn({guess, mark(secret, guess, marking)}, marking);
            }
            QVERIFY(!demands.check(secret));
        }
    }

    void anyLettersTakesWhatIsNoWord()
    {
        Round round(Puzzle{{"bless", "bless"}, "en", {.tries = 1, .anyLetters = true}});
        QCOMPARE(round.submit("aeiou", false), Refusal::None);
        QVERIFY(round.isOver());
    }

    void aDraftFillsItsGapsAndErasesBackwards()
    {
        Draft draft("     ", "  a e");
        for (const char letter : {'g', 'r', 'p'})
            draft.type(letter);
        QCOMPARE(draft.cells(), "grape");
        draft.moveTo(1);
        draft.erase();
        draft.erase();
        QCOMPARE(draft.cells(), "  ape");
        draft.erase();
        QCOMPARE(draft.cells(), "  ap ");
    }

    void vocabularyIsSortedAndAcceptsItsSecrets()
    {
        QCOMPARE(m_words.accepted(),
                 (std::vector<std::string>{"bleed", "bless", "crane", "lobby", "sable"}));
    }

    void aRefusalNamesItsReasonAndCostsNoTry()
    {
        Round round(Puzzle{{"bless", "bless"}});
        QCOMPARE(round.submit("", true), Refusal::TooShort);
        QCOMPARE(round.submit("bles", true), Refusal::TooShort);
        QCOMPARE(round.submit("blessed", true), Refusal::TooLong);
        QCOMPARE(round.submit("zzzzz", false), Refusal::NotAWord);
        QVERIFY(round.guesses().empty());
        QCOMPARE(round.submit("crane", true), Refusal::None);
        QCOMPARE(round.submit("crane", true), Refusal::Repeated);
        QCOMPARE(round.played(), 1);
    }

    void aSaveMayHoldTheSameGuessTwice()
    {
        Round round(Puzzle{{"bless", "bless"}});
        QVERIFY(round.replay("crane") && round.replay("crane"));
        QVERIFY(!round.replay("cranes"));
        QCOMPARE(round.played(), 2);
    }

    void theTenthTryWinsOrLoses()
    {
        for (const bool wins : {true, false}) {
            Round round(Puzzle{{"bless", "bless"}});
            for (char last = 'a'; last < 'j'; ++last)
                QCOMPARE(round.submit(std::string("cran") + last, true), Refusal::None);
            QVERIFY(!round.isOver());
            QCOMPARE(round.submit(wins ? "bless" : "bleed", true), Refusal::None);
            QVERIFY(round.isOver());
            QCOMPARE(round.isWon(), wins);
            QCOMPARE(round.submit("bless", true), Refusal::RoundOver);
        }
    }

    void aGreenLetterStaysGreen()
    {
        Round round(Puzzle{{"bless", "bless"}});
        round.submit("bleed", true);
        round.submit("sable", true);
        QCOMPARE(round.boards()[0].bestMark('b'), Mark::Correct);
        QCOMPARE(round.boards()[0].bestMark('s'), Mark::Elsewhere);
        QCOMPARE(round.boards()[0].bestMark('d'), Mark::Absent);
        QCOMPARE(round.boards()[0].bestMark('z'), Mark::None);
    }
};

TERCET_TEST(TestRound)
#include "tst_Round.moc"
