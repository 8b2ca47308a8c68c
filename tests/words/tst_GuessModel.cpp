#include "Suite.h"
#include "TestApp.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <set>

using namespace tercet;
using namespace Qt::StringLiterals;

class TestGuessModel : public QObject
{
    Q_OBJECT

    std::optional<TestApp> m_app;
    GuessModel *m_model = nullptr;

    void guess(const QString &word)
    {
        m_model->type(word);
        m_model->guess();
    }

private slots:
    void init()
    {
        m_app.emplace().words()->play();
        m_model = m_app->guesses();
        new QAbstractItemModelTester(m_model, m_model);
    }

    void cleanup() { m_app.reset(); }

    void secretsHaveFourToSixLettersAndTenTries()
    {
        std::set<int> lengths;
        for (int game = 0; game < 50; ++game) {
            m_app->words()->playAgain();
            lengths.insert(m_model->length());
            QCOMPARE(m_model->rowCount(), 10);
        }
        QCOMPARE(lengths, (std::set{4, 5, 6}));
    }

    void aPlayedRowShowsItsMarks()
    {
        m_app->playWord({{"bless", "bless"}, "en"});
        guess(u"bleed"_s);
        QCOMPARE(m_model->index(0).data(GuessModel::LettersRole), u"BLEED"_s);
        QCOMPARE(m_model->index(0).data(GuessModel::MarksRole).value<QList<int>>(),
                 QList<int>({GuessModel::Correct, GuessModel::Correct, GuessModel::Correct,
                             GuessModel::Elsewhere, GuessModel::Absent}));
        QCOMPARE(m_model->answer(), QString());
    }

    void accentsNeverMatterAndAreRevealed()
    {
        for (const QString &typed : {u"mere"_s, u"MÈRE"_s, u"m^ere"_s, u"me\u0300re"_s}) {
            m_app->playWord({{"mere", "mère"}, "fr"});
            guess(typed);
            QVERIFY(m_model->isWon());
            QCOMPARE(m_model->answer(), u"MÈRE"_s);
        }
    }

    void aLigatureIsTwoLetters()
    {
        m_model->type(u"œ"_s);
        QCOMPARE(m_model->draft(), u"OE"_s);
    }

    void aLetterTooManyLeavesTheRowAsItWas()
    {
        m_app->playWord({{"crane", "crane"}, "en"});
        const QSignalSpy overflowed(m_model, &GuessModel::overflowed);
        m_model->type(u"bless"_s);
        m_model->type(u"e"_s);
        QCOMPARE(overflowed.size(), 1);
        QCOMPARE(m_model->draft(), u"BLESS"_s);
        m_model->erase();
        QCOMPARE(m_model->draft(), u"BLES"_s);
    }

    void theAidsWarnAndRefuseNothing()
    {
        m_app->playWord({{"bless", "bless"}, "en"});
        guess(u"sable"_s);
        m_model->type(u"snac"_s);
        QCOMPARE(m_model->ruledOut(), QList({0, 2}));
        QCOMPARE(m_model->foreseen(), GuessModel::NotRefused);
        m_model->type(u"z"_s);
        QCOMPARE(m_model->foreseen(), GuessModel::NotAWord);
        m_model->erase();
        guess(u"k"_s);
        QCOMPARE(m_model->played(), 2);
    }

    void aClueIsHelpAndSurvivesARestart()
    {
        m_app->playWord({{"ecole", "école"}, "fr"});
        QCOMPARE(m_model->clue(), QString());
        m_model->askForClue();
        m_app->restartOnLastGames();
        m_model = m_app->guesses();
        QVERIFY(m_model->clue().startsWith(u"(nom féminin) "));
        winRound(m_model);
        QCOMPARE(m_app->words()->results()->hinted(), 1);
        QCOMPARE(cellOf(*m_model->answers(), 0, "word"), u"école"_s);
    }

    void aWordWithoutAMeaningOffersNoClue()
    {
        m_app->playWord({{"zzzzz", "zzzzz"}, "en"});
        m_model->askForClue();
        QCOMPARE(m_model->clueBoard(), 0);
        QVERIFY(!m_model->session()->isHinted());
    }

    void aRoundUnderWayKeepsItsWordAndList()
    {
        m_app->playWord({{"bless", "bless"}, "en"});
        guess(u"crane"_s);
        (*m_app)->language()->choose(u"fr"_s);
        guess(u"witch"_s);
        QCOMPARE(m_model->played(), 2);
        guess(u"ecole"_s);
        QCOMPARE(m_model->refusal(), GuessModel::NotAWord);
        QCOMPARE(m_model->round().secret().letters, "bless");
        m_app->words()->playAgain();
        QCOMPARE(m_model->language(), u"fr"_s);
    }

    void anUntouchedRoundFollowsTheLanguage()
    {
        (*m_app)->language()->choose(u"fr"_s);
        QCOMPARE(m_model->language(), u"fr"_s);
    }
};

TERCET_TEST(TestGuessModel)
#include "tst_GuessModel.moc"
