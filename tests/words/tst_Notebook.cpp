#include "Suite.h"
#include "TestApp.h"

#include <QSignalSpy>

using namespace tercet;
using namespace Qt::StringLiterals;

class TestNotebook : public QObject
{
    Q_OBJECT

    std::optional<TestApp> m_app;

    Notebook *notebook() const { return m_app->words()->notebook(); }

    QStringList listed(const QString &sought = {}, bool onlyMissed = false) const
    {
        QSignalSpy loaded(notebook(), &Notebook::changed);
        notebook()->refresh();
        loaded.wait();
        notebook()->filter(sought, onlyMissed);
        QStringList rows;
        for (int row = 0; row < notebook()->rowCount(); ++row)
            rows.append(cellOf(*notebook(), row, "word").toString());
        return rows;
    }

private slots:
    void init()
    {
        m_app.emplace().playWord({{"ecole", "école"}, "fr"});
        m_app->guesses()->giveUp();
        m_app->playWord({{"tiger", "tiger"}, "en", words::countedRules(7), {{"crane", "crane"}}});
        guessWord(m_app->guesses(), "crane");
        m_app->guesses()->giveUp();
    }

    void cleanup() { m_app.reset(); }

    void itKeepsEachSecretAndWhichWereMissed()
    {
        m_app->playWord({{"bless", "bless"}, "en"});
        guessWord(m_app->guesses(), "sable");
        m_app->restart();
        QCOMPARE(listed(), (QStringList{u"tiger"_s, u"crane"_s, u"école"_s}));
        QCOMPARE(listed({}, true), (QStringList{u"tiger"_s, u"école"_s}));
    }

    void searchIgnoresCaseAndAccentsAndReadsMeanings()
    {
        QCOMPARE(listed(u" ECO"_s), QStringList{u"école"_s});
        QCOMPARE(listed(u"stripes"_s), QStringList{u"tiger"_s});
        QCOMPARE(listed(u"<b>"_s), QStringList());
    }

    void missedWordsComeBackInTurnUntilTheyAreFound()
    {
        QSignalSpy opened(m_app->words(), &Game::opened);
        m_app->words()->open(words::mode::Missed);
        for (const auto &[word, finds] :
             {std::pair("ecole", false), {"tiger", true}, {"ecole", true}}) {
            QVERIFY(opened.wait());
            QCOMPARE(m_app->guesses()->round().secret().letters, word);
            QVERIFY(!m_app->guesses()->clue().isEmpty());
            finds ? winRound(m_app->guesses()) : m_app->guesses()->giveUp();
            m_app->words()->playAgain();
        }
        QVERIFY(opened.wait());
        QCOMPARE(m_app->words()->session()->mode(), words::mode::Classic);
        QCOMPARE(listed({}, true), QStringList());
    }

    void dodgeLeavesTheWordThatItEndedOn()
    {
        m_app->playWord({{"bless", "bless"}, "en", words::countedRules(10, words::Twist::Dodge)});
        guessWord(m_app->guesses(), "bless");
        m_app->guesses()->giveUp();
        QVERIFY(m_app->guesses()->answer() != u"BLESS");
        QCOMPARE(listed().first().toUpper(), m_app->guesses()->answer());
    }
};

TERCET_TEST(TestNotebook)
#include "tst_Notebook.moc"
