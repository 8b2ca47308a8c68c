#include "Dates.h"
#include "LaunchOptions.h"
#include "Suite.h"
#include "TestApp.h"

#include <QDir>
#include <QJsonDocument>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QFileInfoList filesOf(const QString &sample)
{
    return QDir(u"samples/"_s + sample).entryInfoList(QDir::Files);
}

/// Leaves the app stopped, with this sample as its whole folder.
void install(TestApp &app, const QString &sample)
{
    app.stop();
    for (const QFileInfo &file : QDir(app.path("")).entryInfoList(QDir::Files))
        QVERIFY(QFile::remove(file.filePath()));
    for (const QFileInfo &file : filesOf(sample))
        app.write(qPrintable(file.fileName()), contentOf(file.filePath()));
}

void importInto(const TestApp &app, const QString &path)
{
    app->backups()->importFrom(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
    QTRY_COMPARE_WITH_TIMEOUT(app->backups()->status(), Backups::Imported, 60000);
}

QJsonArray arrayOf(const QList<int> &numbers)
{
    return QJsonArray::fromVariantList(QVariantList(numbers.begin(), numbers.end()));
}

void checkFirstSample(const TestApp &app)
{
    QCOMPARE(app->settings()->appearance(), Settings::Dark);
    app.proximity()->open(proximity::mode::Classic);
    QCOMPARE(app.grid()->game().history(), (std::vector{3, 14, 15}));
    QCOMPARE(app.grid()->moves(), 2);
    QCOMPARE(app.proximity()->progress().starsIn(proximity::mode::Journey).first(), 3);
    app.words()->play();
    QCOMPARE(app.guesses()->listName(), u"Écoliers"_s);
    QCOMPARE(app.guesses()->played(), 1);
    QCOMPARE(app.guesses()->draft(), u"CH"_s);
    app.lasso()->play();
    QCOMPARE(app.lasso()->outposts()->secondsLeft(), 170);
    for (Game *game : app->games())
        QCOMPARE(game->results()->played(), 1);
    QCOMPARE(app.words()->progress().streak, 1);
    QTRY_VERIFY(app.guesses()->lists().accepts("zorbe"));
    QCOMPARE(app->notices()->kind(), trouble::None);
}

void checkStatistics(Game &game, const QJsonValue &reported)
{
    const QJsonValue records = reported[u"records"];
    Results &results = *game.results();
    QCOMPARE(QJsonValue(results.played()), records[u"played"]);
    QCOMPARE(QJsonValue(results.won()), records[u"won"]);
    QCOMPARE(QJsonValue(results.percentWon()), records[u"percentWon"]);
    QCOMPARE(QJsonValue(results.hinted()), records[u"hinted"]);
    QCOMPARE(arrayOf(results.winsByMoves()), records[u"winsByMoves"].toArray());
    QJsonArray bests;
    for (const auto &[kind, best] : results.statistics().bestByKind) {
        bests.append(QJsonObject{{u"kind"_s, QString::fromStdString(kind)},
                                 {u"moves"_s, best.moves},
                                 {u"seconds"_s, best.seconds},
                                 {u"score"_s, best.score}});
    }
    QCOMPARE(bests, records[u"bests"].toArray());
    const auto history = historyOf(&game);
    QCOMPARE(history->latest()->rowCount(), records[u"recent"].toArray().size());
    for (int row = 0; row < history->latest()->rowCount(); ++row) {
        for (const char *role : {"kind", "seconds", "level", "hinted"})
            QCOMPARE(cellOf(*history->latest(), row, role),
                     records[u"recent"][row][QLatin1StringView(role)].toVariant());
    }
    const QStringList statuses{u"Unplayed"_s, u"Lost"_s, u"WonLate"_s, u"Won"_s};
    for (const QString &date : reported[u"calendar"].toObject().keys()) {
        const DailyStatus status = results.statistics().dailyOn(dayOf(parseDate(date)));
        QCOMPARE(statuses[static_cast<int>(status)], reported[u"calendar"][date].toString());
    }

    const QJsonValue card = reported[u"session"];
    const Progress &progress = game.progress();
    QCOMPARE(QJsonValue(progress.streak), card[u"streak"]);
    QCOMPARE(QJsonValue(progress.bestStreak), records[u"bestStreak"]);
    const int levels = modeFrom(game.format().modes, Mode::Levels).value_or(-1);
    QCOMPARE(arrayOf(progress.starsIn(levels)), card[u"levelStars"].toArray());
    QCOMPARE(QJsonValue(progress.nextLevelIn(levels)), card[u"nextLevel"]);
    QCOMPARE(QJsonValue(progress.movesToContinue), card[u"movesToContinue"]);
    QCOMPARE(progress.dailyBegun, card[u"daily"] == u"Begun"_s);
    QCOMPARE(progress.dailyWon, card[u"daily"] == u"DailyWon"_s);
}

void checkSave(const Game &game, const SavedGame *saved, const QJsonValue &reported)
{
    QVERIFY2(saved, qPrintable(reported[u"slot"].toString()));
    QCOMPARE(saved->id, reported[u"id"].toString());
    QCOMPARE(saved->code, reported[u"code"].toString());
    QCOMPARE(game.format().modes[saved->mode].name, reported[u"mode"].toString().toStdString());
    QCOMPARE(saved->elapsedMs, reported[u"elapsedMs"].toInteger());
    QCOMPARE(saved->hinted, reported[u"hinted"].toBool());
    QCOMPARE(saved->standing, (Standing{reported[u"moves"].toInt(), reported[u"finished"].toBool(),
                                        reported[u"won"].toBool()}));
}

/// Against what 0.2.0 itself reported of the same data.
void checkPlayedSample(const TestApp &app)
{
    const QJsonDocument reported =
        QJsonDocument::fromJson(contentOf(u"samples/0.2.0/played.json"_s));
    QCOMPARE(app->language()->current(), reported[u"language"].toString());
    for (Game *game : app->games()) {
        const QJsonValue part = reported[game->format().id];
        checkStatistics(*game, part);
        const SaveSlots &saves = game->session()->saves();
        for (const QJsonValue save : part[u"games"].toArray()) {
            const SavedGame *found =
                saves.find([&](const SavedGame &each) { return save[u"id"] == each.id; });
            checkSave(*game, found ? saves.inSlotOf(*found) : nullptr, save);
        }
        game->play();
        checkSave(*game, saves.asideIn(saves.current()), part[u"previous"]);
    }
    QCOMPARE(app.words()->lists()->rowCount(), reported[u"lists"].toArray().size());
    for (const QJsonValue list : reported[u"lists"].toArray()) {
        const ListRow row = app.words()->lists()->find(list[u"id"].toString());
        QCOMPARE(row.name, list[u"name"].toString());
        QCOMPARE(arrayOf(row.counts), list[u"counts"].toArray());
        QCOMPARE(app.query(u"SELECT words FROM lists WHERE id = '%1'"_s.arg(row.id)).split(u' '),
                 list[u"words"].toVariant().toStringList());
    }
    QCOMPARE(app->settings()->textSize(), 125);
    QCOMPARE(app.proximity()->customSize(), QSize(6, 8));
    QCOMPARE(app.words()->choices().tries, 8);
    QCOMPARE(app.proximity()->editor()->ringedCount(), 5);
    QVERIFY(app.grid()->canRedo());
    QVERIFY(!app.guesses()->listName().isEmpty());
    app.proximity()->playAgain();
    QCOMPARE(app.proximity()->session()->mode(), proximity::mode::Custom);
    QCOMPARE(app->notices()->kind(), trouble::None);
}

} // namespace

// The samples were written by the app itself, and are never edited.
class TestReleasedFormats : public QObject
{
    Q_OBJECT

    const QDateTime m_noon{QDate(2026, 12, 20), QTime(12, 0)};

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(QFINDTESTDATA("samples") + u"/.."_s)); }

    void aFolderOfFormat1Opens()
    {
        TestApp app;
        install(app, u"format-1"_s);
        app.restart();
        checkFirstSample(app);
    }

    void aBackupOfFormat1Imports()
    {
        const TestApp app;
        importInto(app, u"samples/format-1/backup.json"_s);
        checkFirstSample(app);
    }

    void aWellPlayedFolderReadsTheSameAndIsUntouched_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("format 1") << "format-1-played";
        QTest::newRow("format 2") << "format-2";
    }

    void aWellPlayedFolderReadsTheSameAndIsUntouched()
    {
        QFETCH(const QString, sample);
        TestApp app;
        install(app, sample);
        app.setNow(m_noon);
        app.restart();
        app.restart();
        app.settle();
        checkPlayedSample(app);
        app.stop();
        for (const QFileInfo &file : filesOf(sample)) {
            if (file.suffix() != u"db")
                QCOMPARE(app.read(qPrintable(file.fileName())), contentOf(file.filePath()));
        }
    }

    void aWellPlayedBackupReadsTheSame_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("format 1") << "samples/0.2.0/backup.json";
        QTest::newRow("format 2") << "samples/format-2/backup.json";
    }

    void aWellPlayedBackupReadsTheSame()
    {
        QFETCH(const QString, path);
        TestApp app;
        app.setNow(m_noon);
        importInto(app, path);
        app.restart();
        checkPlayedSample(app);
    }

    void allSurvivesANewBackup()
    {
        TestApp old;
        install(old, u"format-1-played"_s);
        old.setNow(m_noon);
        old.restart();
        old->backups()->exportTo(QUrl::fromLocalFile(old.path("backup")));
        QTRY_COMPARE_WITH_TIMEOUT(old->backups()->status(), Backups::Exported, 60000);
        TestApp app;
        app.setNow(m_noon);
        importInto(app, old.path("backup"));
        checkPlayedSample(app);
    }

    void format1IsTheLastResortAfterDamage()
    {
        TestApp app;
        install(app, u"format-1"_s);
        app.write("tercet.db", "noise");
        app.write("tercet-spare.db", "noise");
        app.restart();
        QTRY_COMPARE(app->notices()->kind(), trouble::Lost);
        app->notices()->dismiss();
        checkFirstSample(app);
    }

    void aByteOrderMarkInsideAKeyKeepsItsMeaningThroughABackup()
    {
        const GameFormats games = formatsOf(allGames());
        const QByteArray marked = contentOf(u"samples/format-1/backup.json"_s)
                                      .replace("\"begunOn", "\"\xEF\xBB\xBF"
                                                            "begunOn");
        const Profile first = parseBackup(marked, games);
        const Profile second = parseBackup(formatBackup(first), games);
        QCOMPARE(second.games.at(u"words"_s).saves, first.games.at(u"words"_s).saves);
    }

    void format1IsImportedOnce()
    {
        TestApp app;
        install(app, u"format-1"_s);
        app.restart();
        app.words()->lists()->remove(app.words()->lists()->all().first().id);
        app->settings()->setAppearance(Settings::Light);
        app.restart();
        QCOMPARE(app.words()->lists()->rowCount(), 0);
        QCOMPARE(app->settings()->appearance(), Settings::Light);
    }

    void aDamagedFileOfFormat1GivesWayToItsTwin_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *file, const char *before, const char *after) {
            QTest::addRow("%s: %s", file, after)
                << QByteArray(file) << QByteArray(before) << QByteArray(after);
        };
        row("proximity.json", "\"version\":1}", "\"ver");
        row("proximity.json", "[7,10]", "[7,1000]");
        row("proximity.json", "[7,10]", "[7,4.5]");
        row("proximity.json", "\"undone\":2", "\"undone\":9");
        row("proximity.json", "PROX1-0C", "PROX1-1C");
        row("proximity.json", "tercet-proximity", "tercet-words");
        row("words-results.json", "\"won\"", "7");
        row("settings.json", "{", "[");
        row("word-list-586c850438350ca5.json", "\"words\"", "\"other\"");
    }

    void aDamagedFileOfFormat1GivesWayToItsTwin()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        TestApp app;
        install(app, u"format-1-played"_s);
        app.write(file, app.read(file).replace(before, after));
        app.setNow(m_noon);
        app.restart();
        QTRY_COMPARE(app->notices()->kind(), trouble::Recovered);
        app->notices()->dismiss();
        checkPlayedSample(app);
    }

    void launchOptionsOpenWhatTheyDid_data()
    {
        QTest::addColumn<QStringList>("cells");
        const QString table = QString::fromUtf8(contentOf(u"samples/0.2.0/launches.tsv"_s));
        for (const QString &line : table.trimmed().split(u'\n').mid(1))
            QTest::newRow(qPrintable(line)) << line.split(u'\t');
    }

    void launchOptionsOpenWhatTheyDid()
    {
        QFETCH(const QStringList, cells);
        const TestApp app;
        const QStringList arguments = QStringList{u"tercet"_s} + cells[0].split(u' ');
        Game *game = app->game(cells[1]);
        std::string_view opened;
        connect(game, &Game::opened, this,
                [&](int mode) { opened = game->format().modes[mode].name; });
        readLaunchOptions(arguments, formatsOf(allGames())).applyTo(*app.get());
        // A drill and the Sandbox have no save.
        const bool isSaved = cells[2] != u"-";
        QCOMPARE(opened, (isSaved ? cells[2] : arguments.last()).toStdString());
        QCOMPARE(game->session()->hasGame(), isSaved);
        QCOMPARE(game->session()->level(), cells[3].toInt());
    }
};

TERCET_TEST(TestReleasedFormats)
#include "tst_ReleasedFormats.moc"
