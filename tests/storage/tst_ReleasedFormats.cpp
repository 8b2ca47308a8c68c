#include "TestApp.h"

#include <QDir>
#include <QTest>

using namespace tercet;
using namespace Qt::StringLiterals;

// The samples were written by the app itself, and are never edited.
class TestReleasedFormats : public QObject
{
    Q_OBJECT

    QDir m_version1{QFINDTESTDATA("samples/format-1")};

    static void checkVersion1(const TestApp &app)
    {
        QCOMPARE(app->settings()->appearance(), Settings::Dark);
        app->proximity()->open(u"classic"_s);
        QCOMPARE(app->proximity()->game().history(), (std::vector{3, 14, 15}));
        QCOMPARE(app->proximity()->moves(), 2);
        QCOMPARE(app->proximity()->session()->levelStars().first(), 3);
        app->words()->open({});
        QCOMPARE(app->words()->listName(), u"Écoliers"_s);
        QCOMPARE(app->words()->played(), 1);
        QCOMPARE(app->words()->draft(), u"CH"_s);
        app->lasso()->open({});
        QCOMPARE(app->lasso()->match()->secondsLeft(), 170);
        for (const Game game : allGames) {
            app->sessionOf(game).records()->load();
            app.settle();
            QCOMPARE(app->sessionOf(game).records()->played(), 1);
        }
        QCOMPARE(app->sessionOf(Game::Words).streak(), 1);
        QTRY_VERIFY(app->words()->lists().accepts("zorbe"));
        QCOMPARE(app->notices()->kind(), Notices::Nothing);
    }

private slots:
    void aDataFolderOfVersion1Opens()
    {
        TestApp app;
        app.stop();
        for (const QFileInfo &file : m_version1.entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), app.path(qPrintable(file.fileName()))));
        app.restart();
        checkVersion1(app);
    }

    void aBackupOfVersion1Imports()
    {
        const TestApp app;
        app->backups()->importFrom(
            QUrl::fromLocalFile(m_version1.absoluteFilePath(u"backup.json"_s)));
        QTRY_COMPARE(app->backups()->status(), Backups::Imported);
        checkVersion1(app);
    }
};

QTEST_GUILESS_MAIN(TestReleasedFormats)
#include "tst_ReleasedFormats.moc"
