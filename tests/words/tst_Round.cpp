#include "Round.h"
#include "Vocabulary.h"

#include <QTest>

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
    }

    void theTenthTryWinsOrLoses()
    {
        for (const bool wins : {true, false}) {
            Round round(Puzzle{{"bless", "bless"}});
            for (int attempt = 0; attempt < 9; ++attempt)
                QCOMPARE(round.submit("crane", true), Refusal::None);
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
        QCOMPARE(round.bestMark('b'), Mark::Correct);
        QCOMPARE(round.bestMark('s'), Mark::Elsewhere);
        QCOMPARE(round.bestMark('d'), Mark::Absent);
        QCOMPARE(round.bestMark('z'), Mark::None);
    }
};

QTEST_APPLESS_MAIN(TestRound)
#include "tst_Round.moc"
