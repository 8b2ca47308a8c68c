#include "TestApp.h"

#include <QDir>
#include <QTest>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

QUrl exportFrom(const TestApp &app)
{
    QUrl url = QUrl::fromLocalFile(app.path("é #1.backup"));
    app->backups()->exportTo(url);
    app.settle();
    return url;
}

Backups::Status importInto(const TestApp &app, const QUrl &url)
{
    app->backups()->importFrom(url);
    app.settle();
    return app->backups()->status();
}

} // namespace

class TestBackups : public QObject
{
    Q_OBJECT

private slots:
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
        QVERIFY(QFile::resize(source.path("wrong"), files::maxFileBytes + 1));
        QCOMPARE(importInto(app, url), Backups::TooLarge);
        QVERIFY(QDir(app.path("")).isEmpty());
    }

    void aFailedExportSaysSo()
    {
        const TestApp app;
        app->backups()->exportTo(QUrl::fromLocalFile(app.path("no/such/folder.json")));
        app.settle();
        QCOMPARE(app->backups()->status(), Backups::Unwritable);
    }
};

QTEST_GUILESS_MAIN(TestBackups)
#include "tst_Backups.moc"
