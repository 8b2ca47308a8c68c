#include "Bench.h"

#include "TestApp.h"

#include <QThread>

#include <ctime>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace bench {

namespace {

constexpr int storedResults = 10000;
constexpr int starts = 15;

using Samples = std::array<std::vector<double>, 2>;

void fill(const TestApp &app, int count)
{
    std::vector<Result> results;
    results.reserve(count);
    for (int game = 0; game < count; ++game) {
        results.push_back({.id = QString::number(Random(game).next(), 16).toStdString(),
                           .finishedAt = 1500000000 + game * 20000,
                           .mode = "daily",
                           .kind = "10x10",
                           .outcome = Outcome::Won,
                           .moves = 50 + game % 90,
                           .par = 47,
                           .seconds = 100 + game % 500,
                           .daily = firstDaily - count + game,
                           .onItsDay = true});
    }
    app->proximity()->press(0);
    app->proximity()->session()->records()->add(results);
    app.settle();
}

double startupCpu(const TestApp &app, const QString &game)
{
    return runToEnd(QCoreApplication::applicationFilePath(),
                    {u"--start-once"_s, app.path(""), game})
        .toDouble();
}

void timeMoves(const TestApp &app, std::vector<double> &moves, std::vector<double> &wins)
{
    const Window window(*app.get(), u"proximity"_s);
    tercet::proximity::Board board;
    board.press(55);
    for (int game = 0; game < 10; ++game) {
        app->proximity()->play(board);
        for (int move = 0; move < 10; ++move) {
            window.drawFrame();
            moves.push_back(timeOf([&] { app->proximity()->press(22); }));
        }
        wins.push_back(timeOf([&] { app->proximity()->press(55); }));
        app.settle();
    }
}

// The worst case: the move waits for the results to be read and written after a win.
double timeMoveToDisk(TestApp &app)
{
    app.restart();
    app->proximity()->newGame();
    app->proximity()->giveUp();
    app->proximity()->newGame();
    QThread::msleep(5);
    return timeOf([&] {
        app->proximity()->press(99);
        while (!app.read("proximity.json").contains(R"("presses":[99])"))
            QThread::msleep(1);
    });
}

void compareMedians(const QString &what, const Samples &samples)
{
    compare(what, median(samples[1]), median(samples[0]), "ms", u"at most 1.2x"_s);
}

} // namespace

void startOnce(const QString &dataDir, const QString &game)
{
    App app({.dataDir = dataDir, .seed = 1, .systemLanguages = {}});
    const Window window(app, game);
    app.store().flush();
    std::printf("%f", 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void history()
{
    heading(u"History: 10,000 stored results against none"_s);
    std::array<TestApp, 2> apps;
    fill(apps[0], 0);
    fill(apps[1], storedResults);

    // The two take turns, so that a busy moment slows both.
    for (const QString &game : {QString(), u"proximity"_s}) {
        Samples cpu;
        for (int run = 0; run < 2 * starts; ++run) {
            apps.at(run % 2).stop();
            cpu.at(run % 2).push_back(startupCpu(apps.at(run % 2), game));
        }
        compareMedians(
            game.isEmpty() ? u"start-up CPU, home page"_s : u"start-up CPU, into the game"_s, cpu);
    }

    Samples moves;
    Samples wins;
    for (int run = 0; run < 6; ++run) {
        apps.at(run % 2).restart();
        timeMoves(apps.at(run % 2), moves.at(run % 2), wins.at(run % 2));
    }
    compareMedians(u"a move, on the interface's thread"_s, moves);
    compareMedians(u"the winning move"_s, wins);
    compare(u"a move to disk, just after a result"_s, timeMoveToDisk(apps[1]),
            timeMoveToDisk(apps[0]), "ms", u"at most 200 ms"_s);
}

} // namespace bench
