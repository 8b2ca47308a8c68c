#include "Bench.h"

#include "ShippedWords.h"
#include "TestApp.h"

#include <QKeyEvent>
#include <QThread>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace bench {

namespace {

constexpr int movesTimed = 200;
constexpr double mostMilliseconds = 16;

void sendKey(const Window &window, int key, const QString &text = {})
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier, text);
        QCoreApplication::sendEvent(window.get(), &event);
    }
}

using Step = std::function<void(const TestApp &, const Window &, int turn)>;

// A move is timed with the frame that shows it. A result is built in one of the next.
void timeMoves(const QString &what, const QString &game, const Step &prepare, const Step &move)
{
    const TestApp app;
    const Window window(*app.get());
    window.get()->resize(1280, 800);
    window.get()->requestActivate();
    app->game(game)->launch(u"classic"_s);
    std::vector<double> answers;
    std::vector<double> motion;
    for (int turn = 0; turn < movesTimed; ++turn) {
        window.drawFrame();
        prepare(app, window, turn);
        window.drawFrame();
        answers.push_back(timeOf([&] { move(app, window, turn); }) + window.drawFrame());
        if (app->game(game)->session()->isUntouched())
            qFatal("The move did not reach %s", qPrintable(game));
        double slowest = 0;
        for (int frame = 0; frame < 6; ++frame) {
            QThread::msleep(16);
            slowest = std::max(slowest, window.drawFrame());
        }
        motion.push_back(slowest);
    }
    compare(what, percentile(answers, 0.95), mostMilliseconds, "ms", u"under 1x"_s);
    compare(u"  the slowest of the next six frames"_s, percentile(motion, 0.95), mostMilliseconds,
            "ms", {});
}

void pressPiece(const TestApp & /*app*/, const Window &window, int /*turn*/)
{
    sendKey(window, Qt::Key_Space);
}

void pressEnter(const TestApp & /*app*/, const Window &window, int /*turn*/)
{
    sendKey(window, Qt::Key_Return);
}

void timeProximity()
{
    const auto moveOn = [](const TestApp &, const Window &window, int turn) {
        sendKey(window, std::array{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}.at(turn / 4 % 3));
    };
    timeMoves(u"a press on 10x10"_s, u"proximity"_s, moveOn, pressPiece);
    const auto openLargest = [&](const TestApp &app, const Window &window, int turn) {
        if (turn == 0) {
            app.proximity()->openLevel(proximity::mode::Puzzles, proximity::levelCount);
            app.puzzle()->beginTry();
        }
        moveOn(app, window, turn);
    };
    timeMoves(u"a press in a try, on a puzzle of 10x10"_s, u"proximity"_s, openLargest, pressPiece);
    const auto nearlyWin = [](const TestApp &app, const Window &, int) {
        proximity::Board board;
        board.press(0);
        app.playBoard(board);
    };
    timeMoves(u"a winning press"_s, u"proximity"_s, nearlyWin,
              [](const TestApp &app, const Window &, int) { app.grid()->press(0); });
}

void timeWords()
{
    const auto makeRoom = [](const TestApp &app, const Window &, int turn) {
        if (turn % 4 == 0)
            app.guesses()->suggest({});
    };
    timeMoves(u"a letter"_s, u"words"_s, makeRoom,
              [](const TestApp &, const Window &window, int turn) {
                  sendKey(window, Qt::Key_A + turn % 26, QChar(u'a' + turn % 26));
              });
    const auto typeWord = [](const TestApp &app, const Window &, int turn) {
        if (turn % 8 == 0) {
            app.guesses()->giveUp();
            app.playWord({{"qqqqqq", "qqqqqq"}});
        }
        const auto &known = words::shippedWords(u"en"_s, 6)->secretLetters();
        app.guesses()->suggest(QString::fromStdString(known[turn]));
    };
    timeMoves(u"a guess"_s, u"words"_s, typeWord, pressEnter);
}

void timeLasso()
{
    const auto select = [](const TestApp &app, const Window &window, int turn) {
        if (app.lasso()->session()->isFinished())
            app.lasso()->playAgain();
        app.lasso()->outposts()->units()->selectAll();
        sendKey(window, turn % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
    };
    timeMoves(u"an order"_s, u"lasso"_s, select, pressEnter);
}

} // namespace

void moves()
{
    heading(u"A move and its frame at 1280x800: the 95th percentile"_s);
    timeProximity();
    timeWords();
    timeLasso();
}

} // namespace bench
