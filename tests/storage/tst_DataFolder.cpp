#include "FirstCopy.h"
#include "ResultTables.h"
#include "Suite.h"
#include "TestApp.h"

#include <QDir>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

constexpr int pageBytes = 4096;

void playBothAndStop(TestApp &app)
{
    app.openClassics();
    winRound(app.guesses());
    app.playWord({{"bless", "bless"}});
    guessWord(app.guesses(), "crane");
    app.grid()->press(42);
    app->settings()->setReduceMotion(true);
    app.stop();
}

void checkBoth(const TestApp &app)
{
    app.proximity()->open(proximity::mode::Classic);
    app.words()->play();
    QCOMPARE(app.grid()->game().history(), std::vector{42});
    QCOMPARE(app.guesses()->played(), 1);
    QCOMPARE(app.words()->results()->played(), 1);
    QVERIFY(app->settings()->reduceMotion());
}

trouble::Kind noticeAfterRestart(TestApp &app)
{
    app.restart();
    app.settle();
    return app->notices()->kind();
}

} // namespace

class TestDataFolder : public QObject
{
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(u".*"_s)); }

    void aDamagedDatabaseIsSetAsideAndTheSpareUsed_data()
    {
        QTest::addColumn<int>("kept");
        QTest::addColumn<QByteArray>("rest");
        QTest::newRow("empty") << 0 << QByteArray();
        QTest::newRow("noise") << 0 << QByteArray("noise").repeated(1000);
        QTest::newRow("cut short") << 2 * pageBytes << QByteArray();
        QTest::newRow("only its first page is sound")
            << pageBytes << QByteArray(qsizetype{20} * pageBytes, '\xFF');
    }

    void aDamagedDatabaseIsSetAsideAndTheSpareUsed()
    {
        QFETCH(const int, kept);
        QFETCH(const QByteArray, rest);
        TestApp app;
        playBothAndStop(app);
        const QByteArray damaged = app.read("tercet.db").left(kept) + rest;
        app.write("tercet.db", damaged);
        app.write("tercet.db.damaged-1", "older");
        QCOMPARE(noticeAfterRestart(app), trouble::Recovered);
        checkBoth(app);
        QCOMPARE(app.read("tercet.db.damaged-1"), "older");
        QCOMPARE(app.read("tercet.db.damaged-2"), damaged);
        QCOMPARE(noticeAfterRestart(app), trouble::None);
        checkBoth(app);
    }

    void damageToAnyOnePageLosesNothing()
    {
        TestApp app;
        playBothAndStop(app);
        const QByteArray sound = app.read("tercet.db");
        for (qsizetype start = 0; start < sound.size(); start += pageBytes) {
            app.write("tercet.db",
                      QByteArray(sound).replace(start, pageBytes, QByteArray(pageBytes, '\0')));
            app.write("tercet-spare.db", sound);
            noticeAfterRestart(app);
            checkBoth(app);
            app.grid()->giveUp();
            app.restart();
            QCOMPARE(app.proximity()->results()->played(), 1);
            app.stop();
        }
    }

    void damageDuringPlayLosesNoGameThatIsInMemory()
    {
        TestApp app;
        playBothAndStop(app);
        app.restart();
        app.proximity()->openLevel(proximity::mode::Journey, 20);
        app.grid()->press(3);
        app.proximity()->openDaily();
        app.settle();
        app.write("tercet.db", QByteArray(pageBytes, 'x'));
        pressInProximity(app);
        app.settle();
        QCOMPARE(app->notices()->kind(), trouble::Recovered);
        app.restartOnLastGames();
        QCOMPARE(app.puzzle()->game().moves(), 1);
        app.proximity()->openLevel(proximity::mode::Journey, 20);
        QCOMPARE(app.grid()->game().history(), std::vector{3});
    }

    void aRepairThatCannotBeWrittenIsMadeAgainAtTheNextStart()
    {
        TestApp app;
        app.stop();
        const QByteArray emptySpare = app.read("tercet-spare.db");
        app.restart();
        playBothAndStop(app);
        const int page =
            app.query(u"SELECT rootpage FROM sqlite_master WHERE name = 'totals'"_s).toInt();
        app.write("tercet.db", app.read("tercet.db")
                                   .replace(qsizetype{page - 1} * pageBytes, pageBytes,
                                            QByteArray(pageBytes, '\0')));
        app.write("tercet-spare.db", emptySpare);
        // A folder stands where the repaired file would be written.
        QVERIFY(QDir().mkdir(app.path("tercet.db.new")));
        noticeAfterRestart(app);
        QCOMPARE(app->store().obstacle(), trouble::CannotSave);
        app.stop();
        QVERIFY(QDir().rmdir(app.path("tercet.db.new")));
        QCOMPARE(noticeAfterRestart(app), trouble::Recovered);
        checkBoth(app);
    }

    void aSpareFromTheFutureIsRefreshed()
    {
        TestApp app;
        app.stop();
        QFile spare(app.path("tercet-spare.db"));
        QVERIFY(spare.open(QIODevice::ReadWrite));
        QVERIFY(spare.setFileTime(QDateTime::currentDateTime().addYears(1),
                                  QFile::FileModificationTime));
        spare.close();
        app.restart();
        playBothAndStop(app);
        QCOMPARE(app.query(u"SELECT count(*) FROM results"_s, "tercet-spare.db"), u"1"_s);
    }

    void aMissingDatabaseComesBackFromTheSpare()
    {
        TestApp app;
        playBothAndStop(app);
        QVERIFY(QFile::remove(app.path("tercet.db")));
        QCOMPARE(noticeAfterRestart(app), trouble::Recovered);
        checkBoth(app);
    }

    void withNoGoodCopyBothAreKeptAndPlayStartsAfresh()
    {
        TestApp app;
        playBothAndStop(app);
        app.write("tercet.db", "noise");
        app.write("tercet-spare.db", "more noise");
        QCOMPARE(noticeAfterRestart(app), trouble::Lost);
        QCOMPARE(app.read("tercet.db.damaged-1"), "noise");
        QCOMPARE(app.read("tercet-spare.db.damaged-1"), "more noise");
        playBothAndStop(app);
        QCOMPARE(noticeAfterRestart(app), trouble::None);
        checkBoth(app);
    }

    void aSaveThatCannotBeReadIsKeptAndTheOthersOpen()
    {
        TestApp app;
        playBothAndStop(app);
        app.restart();
        app.proximity()->openDaily();
        pressInProximity(app);
        app.stop();
        app.query(u"UPDATE saves SET json = replace(json, 'PROX2', 'PROX9') WHERE date > ''"_s);
        const QString unreadable = app.query(u"SELECT json FROM saves WHERE date > ''"_s);
        app.restart();
        checkBoth(app);
        const auto list = unfinishedOf(app.proximity());
        QCOMPARE(list->rowCount(), 2);
        QVERIFY(cellOf(*list, 0, "save").toMap().isEmpty());
        app.proximity()->openDaily();
        app.puzzle()->giveUp();
        app.proximity()->open(proximity::mode::Lesson);
        QCOMPARE(noticeAfterRestart(app), trouble::None);
        QVERIFY(app.savesOnDisk().contains(unreadable));
    }

    void aNewerDatabaseIsNeverWritten()
    {
        TestApp app;
        playBothAndStop(app);
        app.query(u"PRAGMA user_version = 4"_s);
        const QByteArray database = app.read("tercet.db");
        const QByteArray spare = app.read("tercet-spare.db");
        QCOMPARE(noticeAfterRestart(app), trouble::NewerVersion);
        playBothAndStop(app);
        QCOMPARE(app.read("tercet.db"), database);
        QCOMPARE(app.read("tercet-spare.db"), spare);
        QCOMPARE(QDir(app.path("")).entryList(QDir::Files).size(), 2);
    }

    void aFullDiskWarnsOnceAndSavingResumes()
    {
#ifdef Q_OS_UNIX
        TestApp app;
        playBothAndStop(app);
        app.restartOnLastGames();
        const QSignalSpy obstacles(&app->store(), &Store::obstacleChanged);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        surviveFileSizeLimit();
        const rlimit full{1024, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        winRound(app.guesses());
        app.settle();
        app.grid()->press(43);
        app.settle();
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(app.query(u"SELECT count(*) FROM results"_s), u"1"_s);
        QCOMPARE(app->notices()->kind(), trouble::CannotSave);
        QCOMPARE(obstacles.size(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(app->notices()->kind(), trouble::None, 30000);
        app.restartOnLastGames();
        QCOMPARE(app.grid()->moves(), 2);
        QCOMPARE(app.words()->results()->played(), 2);
#else
        QSKIP("Needs setrlimit.");
#endif
    }

    void savingResumesOnceAnotherProgramLetsGo_data()
    {
        QTest::addColumn<QString>("lock");
        QTest::addColumn<bool>("fromTheStart");
        QTest::newRow("a writer") << "BEGIN EXCLUSIVE" << false;
        QTest::newRow("a writer who has yet to write") << "BEGIN IMMEDIATE" << false;
        QTest::newRow("a writer, from the start") << "BEGIN EXCLUSIVE" << true;
    }

    void savingResumesOnceAnotherProgramLetsGo()
    {
        QFETCH(const QString, lock);
        QFETCH(const bool, fromTheStart);
        TestApp app;
        playBothAndStop(app);
        Database other(app.path("tercet.db"));
        if (fromTheStart)
            other.run(lock);
        app.restartOnLastGames();
        if (!fromTheStart)
            other.run(lock);
        app.grid()->press(43);
        QTRY_COMPARE_WITH_TIMEOUT(app->notices()->kind(), trouble::Locked, 60000);
        app.words()->openDaily();
        winRound(app.guesses());
        QCOMPARE(app.words()->results()->played(), 2);

        other.run(u"ROLLBACK"_s);
        QTRY_COMPARE_WITH_TIMEOUT(app->notices()->kind(), trouble::None, 60000);
        QCOMPARE(other.value(u"SELECT count(*) FROM results"_s), 2);
        app.grid()->press(44);
        app.restartOnLastGames();
        QCOMPARE(app.grid()->game().history(), (std::vector{42, 43, 44}));
    }

    void aLockThatOutlastsTheAppLosesNothing()
    {
#ifndef Q_OS_UNIX
        QSKIP("Only there can an open file be replaced.");
#endif
        TestApp app;
        playBothAndStop(app);
        app.restartOnLastGames();
        Database other(app.path("tercet.db"));
        other.run(u"BEGIN EXCLUSIVE"_s);
        app.grid()->press(43);
        app.restartOnLastGames();
        QCOMPARE(app.grid()->game().history(), (std::vector{42, 43}));
    }

    void aDamagedIndexLosesNoRow()
    {
        TestApp app;
        app.stop();
        for (const char *name : {"tercet.db", "tercet-spare.db"})
            app.write(name, readBytes(QFINDTESTDATA(u"../samples/saves/damaged-index/"_s
                                                    + QLatin1StringView(name))));
        const auto played = [&] {
            return app.proximity()->results()->played() + app.words()->results()->played()
                   + app.lasso()->results()->played();
        };
        app.restart();
        QCOMPARE(played(), 502);

        // The same in this format, with a spare that is of no help.
        const QString roots =
            app.query(u"SELECT rootpage FROM sqlite_master WHERE type = 'index'"_s);
        app.stop();
        QByteArray damaged = app.read("tercet.db");
        for (const QString &page : roots.split(u'\n'))
            damaged.replace(qsizetype{page.toInt() - 1} * pageBytes, pageBytes,
                            QByteArray(pageBytes, '\0'));
        app.write("tercet.db", damaged);
        app.write("tercet-spare.db", "noise");
        QCOMPARE(noticeAfterRestart(app), trouble::Recovered);
        QCOMPARE(played(), 502);
    }

    void theRowsOnBothSidesOfADamagedPageAreSaved()
    {
        TestApp app;
        std::vector<Result> results(1000);
        for (int number = 0; Result & result : results)
            result = {.id = "result-" + std::to_string(++number),
                      .mode = "classic",
                      .code = "the-table-alone-" + std::to_string(number),
                      .language = "en"};
        app->store().read([&](Database &database) {
            return tables::addResults(database, words::format(), results);
        });
        app.stop();
        QByteArray damaged = app.read("tercet.db");
        const qsizetype page = damaged.indexOf("the-table-alone-500en") / pageBytes;
        const qsizetype lost = damaged.mid(page * pageBytes, pageBytes).count("result-");
        app.write("tercet.db",
                  damaged.replace(page * pageBytes, pageBytes, QByteArray(pageBytes, '\0')));
        QVERIFY(QFile::remove(app.path("tercet-spare.db")));
        QCOMPARE(noticeAfterRestart(app), trouble::Lost);
        QVERIFY(lost > 0 && lost < 100);
        QCOMPARE(app.words()->results()->played(), 1000 - lost);
    }

    void onlyCorruptionIsDamage()
    {
        TestApp app;
        playBothAndStop(app);
        QVERIFY(QDir().mkpath(app.path("tercet-spare.db.new/stuck")));
        app.restart();
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"no such table"_s));
        app->store().write([](Database &database) { database.run(u"SELECT * FROM nowhere"_s); });
        app.settle();
        QCOMPARE(app->notices()->kind(), trouble::None);
        QCOMPARE(noticeAfterRestart(app), trouble::None);
        checkBoth(app);
        QCOMPARE(QDir(app.path("")).entryList({u"*damaged*"_s}), QStringList());
    }

    void aFolderThatCannotBeMadeIsUsedOnceItCan()
    {
        TestApp app;
        app.write("obstacle", "a file");
        app.environment().dataDir = app.path("obstacle/data");
        QCOMPARE(noticeAfterRestart(app), trouble::CannotSave);
        app.openClassics();
        app.grid()->press(1);
        app.settle();
        QVERIFY(QFile::remove(app.path("obstacle")));
        app.restartOnLastGames();
        QCOMPARE(app.grid()->moves(), 1);
    }

    void aCopyThatGetsNoAnswerNeverWrites()
    {
        TestApp app;
        playBothAndStop(app);
        const QByteArray before = app.read("tercet.db");
        app.environment().isSecondCopy = true;
        QCOMPARE(noticeAfterRestart(app), trouble::SecondCopy);
        checkBoth(app);
        app.grid()->press(3);
        app.stop();
        QCOMPARE(app.read("tercet.db"), before);
    }

    void aLockThatNoCopyHoldsIsTaken_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another host") << QByteArray("4242\ntercet\nelsewhere\n");
        QTest::newRow("a process that runs")
            << QByteArray::number(QCoreApplication::applicationPid());
    }

    void aLockThatNoCopyHoldsIsTaken()
    {
        QFETCH(const QByteArray, lock);
        const TestApp app;
        app.write("lock", lock);
        FirstCopy copy(app.path(""));
        QCOMPARE(copy.claim({}), FirstCopy::Claimed);
        QVERIFY(app.read("lock") != lock);
    }
};

TERCET_TEST(TestDataFolder)
#include "tst_DataFolder.moc"
