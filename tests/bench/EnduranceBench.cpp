#include "Bench.h"

#include "Process.h"
#include "TestApp.h"

using namespace tercet;
using namespace Qt::StringLiterals;

namespace bench {

namespace {

constexpr int games = 1000;
// By then Qt's caches of glyphs and pictures are full.
constexpr int gamesToWarmUp = 200;

void playProximity(const TestApp &app, const Window &window)
{
    app.proximity()->launch(u"classic"_s);
    window.drawFrame();
    const auto solution = proximity::solve(app.grid()->game().board());
    for (const int piece : solution.value().presses)
        app.grid()->press(piece);
}

void playWords(const TestApp &app, const Window &window)
{
    app.words()->launch(u"classic"_s);
    window.drawFrame();
    winRound(app.guesses());
}

void playLasso(const TestApp &app, const Window &window)
{
    app.lasso()->launch(u"quick"_s);
    window.drawFrame();
    // Five seconds of a match, since whole ones would take most of the run.
    OutpostsModel *match = app.lasso()->outposts();
    match->units()->setPaused(false);
    for (int step = 0; step < 20; ++step)
        match->units()->advance(0.25);
    match->giveUp();
}

} // namespace

void endurance()
{
    heading(u"Endurance: 1,000 games in one window"_s);
    const TestApp app;
    const Window window(*app.get());
    constexpr std::array plays{playProximity, playWords, playLasso};
    // The script engine collects its garbage now and then, so single readings rise and fall.
    std::vector<double> megabytes;
    for (int game = 1; game <= games; ++game) {
        plays.at(game % plays.size())(app, window);
        window.drawFrame();
        app.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        megabytes.push_back(residentMegabytes(QCoreApplication::applicationPid()));
    }
    const auto around = [&](int first) {
        return median({megabytes.begin() + first, megabytes.begin() + first + 100});
    };
    int counted = 0;
    for (Game *game : app->games())
        counted += game->results()->played();
    if (counted != games)
        qFatal("Only %d games were finished", counted);
    compare(u"memory, last 100 games against 201 to 300"_s, around(games - 100),
            around(gamesToWarmUp), "MB", u"at most 1.05x"_s);
}

} // namespace bench
