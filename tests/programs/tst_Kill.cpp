// Kills a saving process at random moments. TERCET_KILLS sets how many times in each test.

#include "Document.h"
#include "Schema.h"
#include "TestApp.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

constexpr std::array solution{11, 37, 64};
constexpr int addedResults = 500;

using Files = QMap<QString, QByteArray>;

int killsWanted()
{
    const int asked = qEnvironmentVariableIntValue("TERCET_KILLS");
    return asked > 0 ? asked : 60;
}

// The day on which the sample of format 1 was last played.
QDateTime noon()
{
    return {QDate(2026, 12, 20), QTime(12, 0)};
}

Environment environmentIn(const QString &folder, const Today::Now &now = noon)
{
    return {.games = allGames(),
            .dataDir = folder,
            .seed = QRandomGenerator::system()->generate64(),
            .systemLanguages = {},
            .now = now};
}

Files filesIn(const QString &folder, const QStringList &patterns = {})
{
    Files files;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(patterns, QDir::Files))
        files[entry.fileName()] = readBytes(entry.filePath());
    return files;
}

void put(const Files &files, const QTemporaryDir &folder)
{
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
    }
}

void tell(const QByteArray &line)
{
    std::puts(line.constData());
    std::fflush(stdout);
}

/// Runs this program in a role, and kills it a while after it starts or first speaks.
void runAndKill(const QStringList &arguments, bool letsItSpeak, int microseconds,
                QByteArray &lastLine)
{
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), arguments);
    QVERIFY(letsItSpeak ? process.waitForReadyRead() : process.waitForStarted());
    QThread::usleep(microseconds);
    QVERIFY2(!process.waitForFinished(0), process.readAllStandardError().constData());
    process.kill();
    QVERIFY(process.waitForFinished());
    lastLine = process.readAllStandardOutput().trimmed().split('\n').last();
}

void checkHealth(App &app, const QTemporaryDir &folder)
{
    app.store().flush();
    QCoreApplication::processEvents();
    QCOMPARE(app.notices()->kind(), trouble::None);
    const QStringList databases{u"tercet-spare.db"_s, u"tercet.db"_s};
    QCOMPARE(QDir(folder.path()).entryList({u"*.db"_s, u"*.damaged-*"_s}, QDir::Files), databases);
    for (const QString &name : databases) {
        QCOMPARE(Database(folder.filePath(name)).value(u"PRAGMA integrity_check"_s).toString(),
                 u"ok"_s);
    }
}

Profile profileOf(App &app)
{
    return app.store().read(
        [](Database &database) { return tables::readProfile(database, formatsOf(allGames())); });
}

// Each game keeps its number in its save, and ends that many seconds after noon. So a result that
// is lost or doubled shows.
int movesMade(App &app)
{
    Game *proximity = app.game(u"proximity"_s);
    proximity->show(readSave(proximity->saves().rows({.most = 1}).value(0), proximity->format()));
    const SavedGame &game = proximity->session()->current();
    return 3 * game.options[u"number"].toInt() + game.standing.moves;
}

[[noreturn]] void playUntilKilled(const QString &folder)
{
    int move = 0;
    App app(environmentIn(folder, [&] { return noon().addSecs(move / 3); }));
    auto *game = static_cast<ProximityGame *>(app.game(u"proximity"_s));
    proximity::Board board;
    for (const int piece : solution)
        board.press(piece);
    move = movesMade(app);
    for (int turn = 0;; ++turn, ++move) {
        // A wait for the disk now and then tells the test what must not be lost.
        if (turn % 5 == 0) {
            app.store().read([](Database &) { return true; });
            tell(QByteArray::number(move));
        }
        // As when a phone puts the app away. This writes the spare.
        if (turn % 20 == 12)
            app.store().flush();
        if (move % 3 == 0) {
            game->show(SavedGame{.mode = proximity::mode::Shared,
                                 .code = QString::fromStdString(codeOf(board)),
                                 .options = {{u"number"_s, move / 3}}});
        }
        game->grid()->press(solution.at(move % 3));
        QThread::usleep(300);
        QCoreApplication::processEvents();
    }
}

// On a copy, so that the next process to be killed is the one that must recover.
void checkPlayedFolder(const QString &original, int confirmedMoves, int &moves)
{
    const QTemporaryDir copy;
    put(filesIn(original), copy);
    App app(environmentIn(copy.path()));
    checkHealth(app, copy);
    moves = movesMade(app);
    QVERIFY(moves >= confirmedMoves);

    const Profile profile = profileOf(app);
    QList<qint64> numbers;
    for (const Result &result : profile.games.at(u"proximity"_s).results)
        numbers.append(result.finishedAt - noon().toSecsSinceEpoch());
    QList<qint64> finished(moves / 3);
    std::iota(finished.begin(), finished.end(), 0);
    QCOMPARE(numbers, finished);
    const Results *totals = app.game(u"proximity"_s)->results();
    QCOMPARE(totals->played(), moves / 3);
    QCOMPARE(totals->won(), moves / 3);
}

[[noreturn]] void importUntilKilled(const QString &folder)
{
    tell("importing");
    const App app(environmentIn(folder));
    tell("imported");
    while (true)
        QThread::sleep(1);
}

// With more results, so that writing them takes long enough to be hit.
Files enlargedFormat1(QList<int> &resultCounts)
{
    Files files = filesIn(u"samples/format-1-played"_s);
    for (const GameFormat *game : formatsOf(allGames())) {
        const QString name = game->id + u"-results.json"_s;
        QJsonObject json = QJsonDocument::fromJson(files[name]).object();
        QJsonArray results = json[u"results"].toArray();
        for (int number = 0; number < addedResults; ++number) {
            QJsonObject result = results.at(number).toObject();
            result[u"id"] = QString::number(number);
            results.append(result);
        }
        json[u"results"] = results;
        files[name] = files[name + u".bak"_s] = QJsonDocument(json).toJson(QJsonDocument::Compact);
        resultCounts.append(static_cast<int>(results.size()));
    }
    return files;
}

// The same for a folder that 0.3.0 left.
Files enlargedFormat2(QList<int> &resultCounts)
{
    const QTemporaryDir folder;
    put(filesIn(u"samples/0.3.0/folder"_s), folder);
    Database database(folder.filePath(u"tercet.db"_s));
    for (int doubling = 0; doubling < 4; ++doubling) {
        database.run(
            u"INSERT INTO results SELECT game, id || '-' || ?, finishedAt, mode, kind, outcome, "
            u"moves, par, "
            "seconds, score, level, stars, hinted, NULL, 0, seen, code, language FROM results"_s,
            {doubling});
    }
    for (const GameFormat *game : formatsOf(allGames()))
        resultCounts.append(
            database.value(u"SELECT count(*) FROM results WHERE game = ?"_s, {game->id}).toInt());
    return filesIn(folder.path());
}

// From the header, since opening the file would undo what a kill left half done.
bool isOfThisFormat(const QString &path)
{
    constexpr int placeOfVersion = 63;
    return QFile::exists(path) && readBytes(path).at(placeOfVersion) == formatVersion;
}

/// What a start that nobody kills finds in a folder.
struct Findings
{
    QByteArray profile;
    QList<int> played;
    QList<Progress> progress;
};

Findings startCleanly(const QTemporaryDir &folder)
{
    App app(environmentIn(folder.path()));
    checkHealth(app, folder);
    Findings found{formatBackup(profileOf(app)), {}, {}};
    for (Game *game : app.games()) {
        found.played.append(game->results()->played());
        found.progress.append(game->progress());
    }
    return found;
}

} // namespace

class TestKill : public QObject
{
    Q_OBJECT

private slots:
    void everyFinishedGameIsCountedOnce()
    {
        Random random(1);
        std::optional<QTemporaryDir> folder;
        int moves = 0;
        int allMoves = 0;
        int inTransaction = 0;
        for (int kill = 0; kill < killsWanted(); ++kill) {
            if (kill % 20 == 0) {
                folder.emplace();
                allMoves += std::exchange(moves, 0);
            }
            // Some kills come during start-up, where an earlier kill's write is being undone.
            QByteArray confirmed;
            runAndKill({u"--play"_s, folder->path()}, kill % 7 != 6, random.between(0, 25000),
                       confirmed);
            inTransaction += QFile::exists(folder->filePath(u"tercet.db-journal"_s)) ? 1 : 0;
            checkPlayedFolder(folder->path(), std::max(confirmed.toInt(), moves), moves);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"at kill %1"_s.arg(kill)));
        }
        allMoves += moves;
        QVERIFY(allMoves >= 3);
        qInfo("%d kills, %d of which left a journal; %d games finished", killsWanted(),
              inTransaction, allMoves / 3);
    }

    void aKilledMigrationLosesAndDoublesNothing_data()
    {
        QTest::addColumn<int>("format");
        QTest::newRow("format 1") << 1;
        QTest::newRow("format 2") << 2;
    }

    void aKilledMigrationLosesAndDoublesNothing()
    {
        QFETCH(const int, format);
        QList<int> resultCounts;
        const Files old =
            format == 1 ? enlargedFormat1(resultCounts) : enlargedFormat2(resultCounts);
        const QTemporaryDir undisturbed;
        put(old, undisturbed);
        QElapsedTimer timer;
        timer.start();
        const Findings expected = startCleanly(undisturbed);
        int spanMicroseconds = static_cast<int>(timer.nsecsElapsed() / 2000);
        QCOMPARE(expected.played, resultCounts);

        Random random(2);
        int beforeDatabase = 0;
        int withDraft = 0;
        int beforeSpare = 0;
        int folders = 0;
        for (int kill = 0; kill < killsWanted(); ++folders) {
            const QTemporaryDir folder;
            put(old, folder);
            const QDir files(folder.path());
            const int lastInRow = std::min(kill + random.between(1, 4), killsWanted());
            for (bool isImported = false; kill < lastInRow && !isImported; ++kill) {
                QByteArray said;
                runAndKill({u"--import"_s, folder.path()}, true,
                           random.between(0, spanMicroseconds), said);
                // The span follows the machine's speed, so that about one kill in ten is too late.
                spanMicroseconds += spanMicroseconds * (said == "imported" ? -25 : 3) / 100;
                isImported = isOfThisFormat(files.filePath(u"tercet.db"_s));
                beforeDatabase += isImported ? 0 : 1;
                withDraft += files.exists(u"tercet.db.new"_s) ? 1 : 0;
                beforeSpare +=
                    isImported && !isOfThisFormat(files.filePath(u"tercet-spare.db"_s)) ? 1 : 0;
            }
            const Findings found = startCleanly(folder);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"at kill %1"_s.arg(kill)));
            QCOMPARE(found.profile, expected.profile);
            QCOMPARE(found.played, expected.played);
            QVERIFY(found.progress == expected.progress);
            QVERIFY(format == 2 || filesIn(folder.path(), {u"*.json*"_s}) == old);
        }
        QVERIFY(beforeDatabase > 0);
        qInfo(
            "%d kills on %d folders: %d before there was a new database, %d of which left a draft, "
            "and %d more before there was a new spare",
            killsWanted(), folders, beforeDatabase, withDraft, beforeSpare);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--play")
        playUntilKilled(arguments.value(2));
    if (arguments.value(1) == u"--import")
        importUntilKilled(arguments.value(2));
    // Qt Test would stop a long run after five minutes.
    if (qEnvironmentVariableIsSet("TERCET_KILLS"))
        qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
    TestKill test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_Kill.moc"
