// Kills a saving process at random moments. TERCET_KILLS sets how many times.

#include "App.h"
#include "Document.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

constexpr std::array solution{11, 37, 64};

Environment environmentIn(const QString &folder)
{
    return {
        .dataDir = folder, .seed = QRandomGenerator::system()->generate64(), .systemLanguages = {}};
}

// Games are numbered by their level, so that a result that is lost or doubled shows.
int movesMade(App &app)
{
    const int level = app.proximity()->session()->level();
    return level == 0 ? 0 : 3 * (level - 1) + app.proximity()->moves();
}

[[noreturn]] void playUntilKilled(const QString &folder)
{
    App app(environmentIn(folder));
    proximity::Board board;
    for (const int piece : solution)
        board.press(piece);
    for (int move = movesMade(app);; ++move) {
        // A pause for the disk now and then tells the test what must not be lost.
        if (move % 5 == 0) {
            app.store().flush();
            std::printf("%d\n", move);
            std::fflush(stdout);
        }
        if (move % 3 == 0)
            app.proximity()->play(board, u"journey"_s, move / 3 + 1);
        app.proximity()->press(solution.at(move % 3));
        QThread::usleep(300);
        QCoreApplication::processEvents();
    }
}

// On a copy, so that the next process to be killed is the one that must recover.
void checkFolder(const QString &original, int confirmedMoves, int &moves)
{
    const QTemporaryDir copy;
    const QString folder = copy.path();
    for (const QFileInfo &file : QDir(original).entryInfoList(QDir::Files))
        QVERIFY(QFile::copy(file.filePath(), copy.filePath(file.fileName())));
    {
        App app(environmentIn(folder));
        moves = movesMade(app);
        app.proximity()->session()->records()->load();
        app.store().flush();
        QCoreApplication::processEvents();
        QCOMPARE(app.notices()->kind(), Notices::Nothing);
    }
    QVERIFY(moves >= confirmedMoves);

    const auto read = readDocument(u"proximity-results"_s, folder + u"/proximity-results.json"_s);
    const auto *document = std::get_if<QJsonObject>(&read);
    QList<int> levels;
    for (const auto result : document ? document->value(u"results").toArray() : QJsonArray())
        levels.append(result.toObject().value(u"level").toInt());
    QList<int> finished(moves / 3);
    std::iota(finished.begin(), finished.end(), 1);
    QCOMPARE(levels, finished);
}

} // namespace

class TestKill : public QObject
{
    Q_OBJECT

private slots:
    void everyFinishedGameIsCountedOnce()
    {
        const int asked = qEnvironmentVariableIntValue("TERCET_KILLS");
        const int kills = asked > 0 ? asked : 200;
        Random random(1);
        std::optional<QTemporaryDir> folder;
        int moves = 0;
        int allMoves = 0;
        for (int kill = 0; kill < kills; ++kill) {
            if (kill % 20 == 0) {
                folder.emplace();
                allMoves += std::exchange(moves, 0);
            }
            QProcess player;
            player.start(QCoreApplication::applicationFilePath(), {u"--play"_s, folder->path()});
            // Some kills come during start-up, where an earlier kill's results are being stored.
            QVERIFY(kill % 8 == 7 ? player.waitForStarted() : player.waitForReadyRead());
            QThread::usleep(random.below(25000));
            QVERIFY(!player.waitForFinished(0));
            player.kill();
            QVERIFY(player.waitForFinished());
            const int confirmed =
                player.readAllStandardOutput().trimmed().split('\n').last().toInt();
            checkFolder(folder->path(), std::max(confirmed, moves), moves);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"at kill %1"_s.arg(kill)));
        }
        allMoves += moves;
        QVERIFY(allMoves >= 3);
        qInfo("%d kills, %d games finished", kills, allMoves / 3);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == u"--play")
        playUntilKilled(QCoreApplication::arguments().value(2));
    TestKill test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_Kill.moc"
