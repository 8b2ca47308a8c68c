#include "Review.h"
#include "ShippedWords.h"
#include "Suite.h"
#include "TestApp.h"

using namespace tercet;
using namespace tercet::words;
using namespace Qt::StringLiterals;

namespace {

Word plain(const char *letters)
{
    return {letters, letters};
}

Puzzle twoBoards()
{
    return {plain("bless"), "en", variantOf(mode::TwoBoards)->rules, {plain("crane")}};
}

Review reviewOf(const Round &round)
{
    const auto list = shippedWords(QString::fromStdString(round.puzzle().language), round.length());
    // A quarter of the list keeps the test quick.
    std::vector<Word> few = round.puzzle().secrets();
    for (std::size_t place = 0; place < list->secrets().size(); place += 4)
        few.push_back(list->secrets()[place]);
    const Vocabulary known(few, {});
    return words::reviewOf(round, BoardsCoach({{known.secretLetters(), {}}, round.rules()}),
                           known.secrets());
}

} // namespace

class TestVariants : public QObject
{
    Q_OBJECT

private slots:
    void eachHasACodeThatGivesItBack()
    {
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            const int row = mode::SixTries + trial % 5;
            const Puzzle puzzle =
                drawPuzzle(*variantOf(row), trial % 2 == 0 ? u"en"_s : u"fr"_s, random);
            QCOMPARE(puzzleIn(codeOf(puzzle)), puzzle);
            QCOMPARE(modeLike(puzzle), row);
            QVERIFY(codeOf(puzzle).starts_with(row == mode::SixTries ? "WORD1" : "WORD2"));
        }
    }

    void boardsThatDisagreeAreNoPuzzle()
    {
        for (const std::vector<Word> &more :
             {std::vector{plain("bless")}, {plain("cranes")}, {plain("crane"), plain("sable")}}) {
            Puzzle puzzle = twoBoards();
            puzzle.moreSecrets = more;
            QVERIFY(!puzzleIn(codeOf(puzzle)));
        }
    }

    void aGuessPlaysOnEveryOpenBoard()
    {
        Round round(twoBoards());
        for (const char *guess : {"sable", "bless", "brand"})
            QCOMPARE(round.submit(guess, true), Refusal::None);
        QCOMPARE(round.boards()[0].guesses.size(), 2U);
        QCOMPARE(round.boards()[1].guesses[1].marks, mark("crane", "bless", Marking::Counted));
        QVERIFY(!round.isOver());
        QVERIFY(round.rulesOut('s', 4));
        QCOMPARE(round.submit("crane", false), Refusal::None);
        QVERIFY(round.isWon());
        QCOMPARE(round.played(), 4);
    }

    void theFirstLetterIsGivenAndFoundOnesCarryDown()
    {
        Round round(Puzzle{plain("maison"), "fr", variantOf(mode::FirstLetter)->rules});
        QCOMPARE(round.given(), "m     ");
        QCOMPARE(round.submit("raison", true), Refusal::WrongStart);
        round.submit("mouton", true);
        QCOMPARE(round.given(), "m   on");
        for (const std::string_view typed : {"mais", "ais", "maison"}) {
            Draft draft(round.given());
            for (const char letter : typed)
                QVERIFY(draft.type(letter));
            QCOMPARE(draft.letters(), "maison");
        }
    }

    // The oracle keeps every word that is alive, and no single secret.
    void theSecretDodgesToTheMostWordsAndNeverLies()
    {
        Random random(2);
        for (int trial = 0; trial < 10; ++trial) {
            Round round(drawPuzzle(*variantOf(mode::Dodge), u"fr"_s, random));
            const auto list = shippedWords(u"fr"_s, round.length());
            std::vector<std::string> alive = list->secretLetters();
            while (!round.isOver()) {
                const std::string guess = random.coin()
                                              ? list->drawSecret(random).letters
                                              : alive[random.below(static_cast<int>(alive.size()))];
                if (round.submit(guess, true, list->secrets()) != Refusal::None)
                    continue;
                QCOMPARE(round.isWon(), alive == std::vector{guess});
                std::map<Marks, std::vector<std::string>> groups;
                for (const std::string &word : alive)
                    groups[mark(word, guess, Marking::Counted)].push_back(word);
                alive = groups[round.guesses().back().marks];
                for (const auto &[marks, group] : groups)
                    QVERIFY(group.size() <= alive.size());
                QVERIFY(fits(round.secret().letters, round.guesses(), Marking::Counted));
            }
        }
    }

    void eachKeepsItsOwnSaveAndStatistics()
    {
        TestApp app;
        QMap<int, QVariant> marks;
        for (int row = mode::SixTries; row <= mode::Dodge; ++row) {
            app.words()->open(row);
            const words::Round &round = app.guesses()->round();
            for (const std::string &word : shippedWords(u"en"_s, round.length())->accepted()) {
                if (round.played() == 0 && word.front() == round.secret().letters.front())
                    guessWord(app.guesses(), word);
            }
            marks[row] = cellOf(*app.guesses(), 0, "marks");
        }
        app.restart();
        for (int row = mode::SixTries; row <= mode::Dodge; ++row) {
            app.words()->open(row);
            QCOMPARE(app.guesses()->played(), 1);
            QCOMPARE(cellOf(*app.guesses(), 0, "marks").value<QList<int>>(),
                     marks[row].value<QList<int>>());
            app.guesses()->giveUp();
            QCOMPARE(app.words()->resultsOfMode()->played(), 1);
            app.words()->playAgain();
            QCOMPARE(app.words()->session()->mode(), row);
            app.guesses()->giveUp();
        }
        app.words()->play();
        QCOMPARE(app.words()->session()->mode(), mode::Classic);
    }

    void theSharedPictureHasEveryBoard()
    {
        const TestApp app;
        app.playWord(twoBoards());
        guessWord(app.guesses(), "bless");
        guessWord(app.guesses(), "crane");
        QCOMPARE(app.words()->recap().picture, u"🟩🟩🟩🟩🟩 🟥🟥🟨🟥🟥\n⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩"_s);
    }

    void theCoachWinsEachAndScoresItsOwnPathInFull()
    {
        Random random(3);
        for (const int row : {mode::SixTries, mode::TwoBoards, mode::FourBoards, mode::Dodge}) {
            const Round own =
                reviewOf(Round(drawPuzzle(*variantOf(row), u"fr"_s, random))).coachsRound;
            QVERIFY(own.isWon());
            const Review review = reviewOf(own);
            QCOMPARE(review.score, 100);
            QVERIFY(review.keyTry && !review.keyTryWasPoor);
        }
    }

    void theTryThatMatteredMostIsTheOneThatWasWasted()
    {
        Round round(Puzzle{plain("lune"), "fr"});
        for (const char *guess : {"aire", "kiwi", "lune"})
            round.submit(guess, true);
        const Review review = reviewOf(round);
        QCOMPARE(review.keyTry, 1);
        QVERIFY(review.keyTryWasPoor);
        QCOMPARE(review.score,
                 (review.verdicts[0].skill + review.verdicts[1].skill + review.verdicts[2].skill)
                     / 3);
    }
};

TERCET_TEST(TestVariants)
#include "tst_Variants.moc"
