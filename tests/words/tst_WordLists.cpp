#include "CoachModel.h"
#include "ListImport.h"
#include "TestApp.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QTest>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

QString addList(const TestApp &app, const QString &text)
{
    ListImport reader;
    reader.readText(text);
    if (QTest::qWaitFor([&] { return !reader.isReading(); }))
        reader.addTo(app->wordLists(), u"<b>Mine</b>"_s, u"en"_s);
    return app->wordLists()->all().value(0).id;
}

} // namespace

class TestWordLists : public QObject
{
    Q_OBJECT

private slots:
    void aListGivesTheSecretsAndSurvivesARestart()
    {
        TestApp app;
        const QString id = addList(app, u"zorbé\nquixx\nglorpish"_s);
        app->words()->dealer()->playCustom(5, u"en"_s, {{u"tries"_s, 4}}, id);
        QTRY_COMPARE(app->words()->session()->mode(), u"custom"_s);

        app.restart();
        const std::string secret = app->words()->round().secret().letters;
        QVERIFY(secret == "zorbe" || secret == "quixx");
        guessWord(app->words(), secret == "zorbe" ? "quixx" : "zorbe");
        QTRY_COMPARE(app->words()->played(), 1);
        guessWord(app->words(), "crane");
        QCOMPARE(app->words()->played(), 2);

        CoachModel coach;
        coach.setGame(app->words());
        QTRY_VERIFY(coach.isReady());
        QCOMPARE(coach.candidates(), QStringList{secret == "zorbe" ? u"ZORBÉ"_s : u"QUIXX"_s});
        winRound(app->words());
        app->words()->newGame();
        QCOMPARE(app->words()->tries(), 4);
        QCOMPARE(app->words()->listName(), u"<b>Mine</b>"_s);
    }

    void removingDeletesTheFileAndCanBeUndone()
    {
        TestApp app;
        const QString id = addList(app, u"zorb"_s);
        app.restart();
        const QAbstractItemModelTester tester(app->wordLists());
        app->wordLists()->remove(id);
        app.settle();
        QCOMPARE(QDir(app.path("")).entryList({u"word-list-*"_s}), {});
        app->wordLists()->restore();
        app->words()->dealer()->playCustom(0, u"en"_s, {}, id);
        QTRY_COMPARE(app->words()->round().secret().letters, "zorb");
    }

    void aCancelledImportDeliversNothing()
    {
        ListImport reader;
        reader.readText(u"maison\n"_s.repeated(200000));
        reader.cancel();
        QVERIFY(!reader.isReading());
        // Work is done in order, so once this is in, the cancelled work has ended too.
        reader.readText(u"pear\nplum"_s);
        QTRY_VERIFY(!reader.isReading());
        QCOMPARE(reader.taken(), 2);
        QVERIFY(reader.progress() < 0.9);
    }

    void theCoachGivesTheSameAdviceWhateverTheSecret()
    {
        const TestApp app;
        QStringList advice;
        for (const char *secret : {"might", "sight", "light"}) {
            app->words()->play({{secret, secret}});
            guessWord(app->words(), "crane");
            CoachModel coach;
            coach.setGame(app->words());
            QTRY_VERIFY_WITH_TIMEOUT(coach.isReady(), 60000);
            advice.append(coach.best() + coach.candidates().join(u' '));
            QVERIFY(app->words()->session()->isHinted());
        }
        QCOMPARE(advice.count(advice.first()), 3);
    }

    void aChallengeWorksWithAWordThatNoListHas()
    {
        const TestApp sender;
        const TestApp receiver;
        QCOMPARE(sender->words()->dealer()->challengeCode(u"Jean-Luc"_s, u"fr"_s), QString());
        QCOMPARE(
            receiver->openCode(sender->words()->dealer()->challengeCode(u" Maëlys "_s, u"fr"_s)),
            App::Opened);
        guessWord(receiver->words(), "maelys");
        QCOMPARE(receiver->words()->answer(), u"MAËLYS"_s);
    }
};

QTEST_GUILESS_MAIN(TestWordLists)
#include "tst_WordLists.moc"
