#include "ListImport.h"
#include "TestApp.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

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
        winRound(phone->words());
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
        phone->settings()->setAppearance(Settings::Dark);
        phone->settings()->setWindowSize({400, 700});
        phone->words()->open(u"daily"_s);
        winRound(phone->words());
        phone->proximity()->press(5);
        const QUrl backup = exportFrom(phone);
        QCOMPARE(phone->backups()->status(), Backups::Exported);

        TestApp desktop;
        QCOMPARE(importInto(desktop, backup), Backups::Imported);
        desktop.restart();
        QCOMPARE(desktop->settings()->appearance(), Settings::Dark);
        QCOMPARE(desktop->settings()->windowSize(), QSize(1000, 720));
        QCOMPARE(desktop->sessionOf(Game::Words).streak(), 1);
        QCOMPARE(desktop->sessionOf(Game::Words).daily(), Session::DailyWon);
        QCOMPARE(desktop->proximity()->game().board(), phone->proximity()->game().board());
    }

    void importingMergesWithoutDoublingOrOverwriting()
    {
        const TestApp phone;
        const TestApp desktop;
        winRound(phone->words());
        winRound(desktop->words());
        phone->proximity()->press(5);
        desktop->proximity()->press(6);
        const QUrl backup = exportFrom(phone);
        for (const int added : {1, 0}) {
            QCOMPARE(importInto(desktop, backup), Backups::Imported);
            QCOMPARE(desktop->backups()->added(), added);
            QCOMPARE(desktop->words()->session()->records()->played(), 2);
            QCOMPARE(desktop->proximity()->game().history(), std::vector{6});
        }
        desktop->proximity()->session()->restore();
        QCOMPARE(desktop->proximity()->game().history(), std::vector{5});
    }

    void aGameThatWentTwoWaysKeepsBoth()
    {
        TestApp phone;
        const TestApp desktop;
        phone->proximity()->session()->setInView(true);
        phone->proximity()->press(1);
        importInto(desktop, exportFrom(phone));
        phone->proximity()->press(2);
        importInto(desktop, exportFrom(phone));
        desktop->proximity()->press(3);
        phone->proximity()->press(4);
        phone.pass(std::chrono::hours(1));
        phone->proximity()->session()->setInView(false);
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop->proximity()->game().history(), (std::vector{1, 2, 3}));
        desktop->proximity()->session()->restore();
        QCOMPARE(desktop->proximity()->game().history(), (std::vector{1, 2, 4}));
    }

    void aDailyFinishedElsewhereIsNotPlayedAgain()
    {
        const TestApp phone;
        const TestApp desktop;
        phone->language()->choose(u"fr"_s);
        phone->words()->open(u"daily"_s);
        winRound(phone->words());
        desktop->language()->use(u"fr"_s);
        desktop->words()->open(u"daily"_s);
        desktop->words()->type(u"a"_s);
        desktop->language()->use(u"en"_s);
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop->language()->current(), u"fr"_s);
        QVERIFY(desktop->words()->isWon());
    }

    void whatCannotBeReadOrSavedIsOwnedUpTo()
    {
        TestApp app;
        app.write("words-results.json", R"({"format":"tercet-words-results","version":2})");
        app.restart();
        const QUrl backup = exportFrom(app);
        QCOMPARE(app->backups()->status(), Backups::ExportedInPart);
        QCOMPARE(importInto(app, backup), Backups::ImportedUnsaved);
    }

    void ownListsTravelOnce()
    {
        const TestApp phone;
        const TestApp desktop;
        phone->wordLists()->add(words::makeList({{}, u"Class 3"_s, u"en"_s}, {{"zorb", "zorb"}}));
        importInto(desktop, exportFrom(phone));
        importInto(desktop, exportFrom(phone));
        QCOMPARE(desktop->wordLists()->rowCount(), 1);
        desktop->words()->dealer()->playCustom(0, u"en"_s, {}, desktop->wordLists()->all()[0].id);
        QTRY_COMPARE(desktop->words()->round().secret().letters, "zorb");
    }

    void anOldBackupDoesNotReopenAFinishedGame()
    {
        const TestApp app;
        app->proximity()->press(5);
        const QUrl backup = exportFrom(app);
        app->proximity()->giveUp();
        app->proximity()->newGame();
        QCOMPARE(importInto(app, backup), Backups::Imported);
        QVERIFY(!app->proximity()->session()->canContinue());
    }

    void aWrongFileChangesNothing()
    {
        const TestApp source;
        source->settings()->setReduceMotion(true);
        source->proximity()->giveUp();
        winRound(source->words());
        exportFrom(source);
        const QByteArray good = source.read("é #1.backup");

        const TestApp app;
        const QUrl url = QUrl::fromLocalFile(source.path("wrong"));
        QCOMPARE(importInto(app, url), Backups::Unreadable);
        const QList<std::pair<QByteArray, Backups::Status>> files{
            {{}, Backups::Damaged},
            {good.left(good.size() / 2), Backups::Damaged},
            {QByteArray(good).replace("WORD1-", "WORD1-X"), Backups::Damaged},
            {QByteArray(good).replace("\"version\":1", "\"version\":2"), Backups::NewerVersion},
            {source.read("words.json"), Backups::WrongKind}};
        for (const auto &[bytes, status] : files) {
            source.write("wrong", bytes);
            QCOMPARE(importInto(app, url), status);
        }
        QVERIFY(QFile::resize(source.path("wrong"), maxFileBytes + 1));
        QCOMPARE(importInto(app, url), Backups::TooLarge);
        QVERIFY(QDir(app.path("")).isEmpty());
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

QTEST_GUILESS_MAIN(TestBackups)
#include "tst_Backups.moc"
