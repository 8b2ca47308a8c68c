#include "ListImport.h"
#include "Suite.h"
#include "TestApp.h"

#include <QDir>
#include <QScopeGuard>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

void waitFor(const TestApp &app)
{
    QTRY_VERIFY_WITH_TIMEOUT(app->backups()->status() != Backups::Busy, 60000);
}

QUrl exportFrom(const TestApp &app)
{
    QUrl url = QUrl::fromLocalFile(app.path("é #1.backup"));
    app->backups()->exportTo(url);
    waitFor(app);
    return url;
}

Backups::Status importInto(const TestApp &app, const QUrl &url)
{
    app->backups()->importFrom(url);
    waitFor(app);
    return app->backups()->status();
}

} // namespace

class TestBackups : public QObject
{
    Q_OBJECT

private slots:
#ifdef Q_OS_UNIX
    // On Android, QFile opens such a URL through the system. Here it takes it for a relative path,
    // which shows that it was handed the URL whole and still encoded.
    void contentUrlsReachQFileWhole()
    {
        const TestApp phone;
        phone.openClassics();
        const auto leave =
            qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QVERIFY(QDir::setCurrent(phone.path(".")) && QDir().mkpath(u"content:/documents"_s));
        const QUrl url(u"content://documents/primary%3AMy%20files%2F%C3%A9"_s);
        const char *const file = "content:/documents/primary%3AMy%20files%2F%C3%A9";

        phone.write(file, "maison\narbre");
        ListImport reader;
        reader.readFile(url);
        QTRY_COMPARE(reader.taken(), 2);

        phone.write(file, QByteArray(100000, 'x'));
        winRound(phone.guesses());
        phone->backups()->exportTo(url);
        waitFor(phone);
        QCOMPARE(phone->backups()->status(), Backups::Exported);
        const TestApp tablet;
        QCOMPARE(importInto(tablet, url), Backups::Imported);
        QCOMPARE(tablet->backups()->added(), 1);
    }
#endif

    void everythingMovesToAnotherDevice()
    {
        const TestApp phone;
        phone.openClassics();
        phone->settings()->setAppearance(Settings::Dark);
        phone->settings()->setWindowSize({400, 700});
        phone.words()->open(words::mode::Daily);
        winRound(phone.guesses());
        phone.grid()->press(5);
        const QUrl backup = exportFrom(phone);
        QCOMPARE(phone->backups()->status(), Backups::Exported);

        TestApp desktop;
        QCOMPARE(importInto(desktop, backup), Backups::Imported);
        desktop.restart();
        QCOMPARE(desktop->settings()->appearance(), Settings::Dark);
        QCOMPARE(desktop->settings()->windowSize(), QSize(1000, 720));
        QCOMPARE(desktop.words()->progress().streak, 1);
        QVERIFY(desktop.words()->progress().dailyWon);
        QCOMPARE(desktop.grid()->game().board(), phone.grid()->game().board());
    }

    void importingMergesWithoutDoublingOrOverwriting()
    {
        const TestApp phone;
        const TestApp desktop;
        phone.openClassics();
        desktop.openClassics();
        winRound(phone.guesses());
        winRound(desktop.guesses());
        phone.grid()->press(5);
        desktop.grid()->press(6);
        const QUrl backup = exportFrom(phone);
        for (const int added : {1, 0}) {
            QCOMPARE(importInto(desktop, backup), Backups::Imported);
            QCOMPARE(desktop->backups()->added(), added);
            QCOMPARE(desktop.words()->results()->played(), 2);
            QCOMPARE(desktop.grid()->game().history(), std::vector{6});
        }
        desktop.proximity()->restore();
        QCOMPARE(desktop.grid()->game().history(), std::vector{5});
    }

    void aGameThatWentTwoWaysKeepsBoth()
    {
        TestApp phone;
        const TestApp desktop;
        phone.openClassics();
        phone.grid()->session()->setInView(true);
        phone.grid()->press(1);
        importInto(desktop, exportFrom(phone));
        phone.grid()->press(2);
        importInto(desktop, exportFrom(phone));
        desktop.grid()->press(3);
        phone.grid()->press(4);
        phone.pass(std::chrono::hours(1));
        phone.grid()->session()->setInView(false);
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop.grid()->game().history(), (std::vector{1, 2, 3}));
        desktop.proximity()->restore();
        QCOMPARE(desktop.grid()->game().history(), (std::vector{1, 2, 4}));
    }

    void aDailyFinishedElsewhereIsNotPlayedAgain()
    {
        const TestApp phone;
        const TestApp desktop;
        phone->language()->choose(u"fr"_s);
        phone.words()->open(words::mode::Daily);
        winRound(phone.guesses());
        desktop->language()->use(u"fr"_s);
        desktop.words()->open(words::mode::Daily);
        desktop.guesses()->type(u"a"_s);
        desktop->language()->use(u"en"_s);
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop->language()->current(), u"fr"_s);
        QVERIFY(desktop.guesses()->isWon());
    }

    void whatCannotBeReadOrSavedIsOwnedUpTo()
    {
        TestApp app;
        app.stop();
        app.query(u"PRAGMA user_version = 3"_s);
        app.restart();
        const QUrl backup = exportFrom(app);
        QCOMPARE(app->backups()->status(), Backups::ExportedInPart);
        QCOMPARE(importInto(app, backup), Backups::ImportedUnsaved);
    }

    void ownListsTravelOnce()
    {
        const TestApp phone;
        const TestApp desktop;
        phone.words()->lists()->add({{}, u"zorb"_s});
        importInto(desktop, exportFrom(phone));
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop.words()->lists()->rowCount(), 1);
        desktop.words()->playList(desktop.words()->lists()->all()[0].id);
        QTRY_COMPARE(desktop.guesses()->round().secret().letters, "zorb");
    }

    void anOldBackupDoesNotReopenAFinishedGame()
    {
        const TestApp app;
        app.openClassics();
        app.grid()->press(5);
        const QUrl backup = exportFrom(app);
        app.grid()->giveUp();
        app.proximity()->playAgain();
        QCOMPARE(importInto(app, backup), Backups::Imported);
        QVERIFY(!app.proximity()->progress().canContinue);
    }

    void aWrongFileChangesNothing()
    {
        const TestApp source;
        source.openClassics();
        source->settings()->setReduceMotion(true);
        source.grid()->giveUp();
        winRound(source.guesses());
        exportFrom(source);
        const QByteArray good = source.read("é #1.backup");

        const TestApp app;
        const QUrl url = QUrl::fromLocalFile(source.path("wrong"));
        QCOMPARE(importInto(app, url), Backups::Unreadable);
        const QList<std::pair<QByteArray, Backups::Status>> files{
            {{}, Backups::Damaged},
            {good.left(good.size() / 2), Backups::Damaged},
            {QByteArray(good).replace("\"won\"", "\"wan\""), Backups::Damaged},
            {QByteArray(good).replace("\"version\":2", "\"version\":3"), Backups::NewerVersion},
            {R"({"format":"tercet-words","version":1})", Backups::WrongKind}};
        for (const auto &[bytes, status] : files) {
            source.write("wrong", bytes);
            QCOMPARE(importInto(app, url), status);
        }
        QVERIFY(QFile::resize(source.path("wrong"), maxFileBytes + 1));
        QCOMPARE(importInto(app, url), Backups::TooLarge);
        for (const QString &table : {u"settings"_s, u"saves"_s, u"results"_s})
            QCOMPARE(app.query(u"SELECT count(*) FROM "_s + table), u"0"_s);
    }

    void aGameThatCannotBePlayedStaysInTheBackup()
    {
        const TestApp source;
        source.openClassics();
        source.grid()->press(5);
        source.guesses()->type(u"ab"_s);
        const QUrl backup = exportFrom(source);
        source.write("é #1.backup", source.read("é #1.backup").replace("WORD1-", "WORD2-"));
        const TestApp app;
        QCOMPARE(importInto(app, backup), Backups::Imported);
        QCOMPARE(app->backups()->leftOut(), 1);
        QCOMPARE(app.grid()->game().history(), std::vector{5});
    }

    void everyGameUnderWayIsKeptOrSaidToBeLeftOut_data()
    {
        QTest::addColumn<bool>("hasUntouchedAside");
        QTest::newRow("one game here") << false;
        QTest::newRow("and an untouched one behind it") << true;
    }

    void everyGameUnderWayIsKeptOrSaidToBeLeftOut()
    {
        QFETCH(bool, hasUntouchedAside);
        const TestApp source;
        source.openClassics();
        source.grid()->press(5);
        source.proximity()->playAgain();
        source.grid()->press(6);
        const TestApp app;
        app.openClassics();
        if (hasUntouchedAside)
            app.proximity()->playAgain();
        app.grid()->press(7);

        QCOMPARE(importInto(app, exportFrom(source)), Backups::Imported);
        QCOMPARE(app->backups()->leftOut(), 1);
        QCOMPARE(app.grid()->game().history(), std::vector{7});
        app.proximity()->restore();
        QCOMPARE(app.grid()->game().history(), std::vector{6});
    }

    void anExportAsksBeforeItLosesResultsOrLists_data()
    {
        QTest::addColumn<bool>("hasList");
        QTest::newRow("a result") << false;
        QTest::newRow("a list") << true;
    }

    void anExportAsksBeforeItLosesResultsOrLists()
    {
        QFETCH(const bool, hasList);
        const TestApp full;
        full.openClassics();
        if (hasList)
            full.words()->lists()->add({{}, u"zorb"_s});
        else
            winRound(full.guesses());
        exportFrom(full);
        const QUrl backup = exportFrom(full);
        QCOMPARE(full->backups()->status(), Backups::Exported);
        const QByteArray before = full.read("é #1.backup");

        const TestApp empty;
        empty->backups()->exportTo(backup);
        waitFor(empty);
        QCOMPARE(empty->backups()->status(), Backups::WouldLose);
        QCOMPARE(full.read("é #1.backup"), before);
        empty->backups()->replaceAnyway();
        waitFor(empty);
        QCOMPARE(empty->backups()->status(), Backups::Exported);
        QVERIFY(full.read("é #1.backup").size() < before.size());
    }

    void aGameFinishedOnTwoDevicesCountsOnce()
    {
        const TestApp phone;
        TestApp desktop;
        phone.openClassics();
        phone.grid()->press(1);
        importInto(desktop, exportFrom(phone));
        phone.grid()->giveUp();
        desktop.grid()->press(2);
        desktop.grid()->giveUp();
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop.proximity()->results()->played(), 1);
        desktop.restart();
        QCOMPARE(desktop.proximity()->results()->played(), 1);
    }

    void aFailedExportSaysSo()
    {
        const TestApp app;
        app->backups()->exportTo(QUrl::fromLocalFile(app.path("no/such/folder.json")));
        waitFor(app);
        QCOMPARE(app->backups()->status(), Backups::Unwritable);

        app.write("é #1.backup", "my notes");
        exportFrom(app);
        QCOMPARE(app->backups()->status(), Backups::Occupied);
        QCOMPARE(app.read("é #1.backup"), "my notes");
    }
};

TERCET_TEST(TestBackups)
#include "tst_Backups.moc"
