#include "Bench.h"

#include "Dates.h"
#include "Process.h"
#include "ResultJson.h"
#include "Tables.h"
#include "TestApp.h"

#include <QEventLoop>
#include <QJsonDocument>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace bench {

namespace {

constexpr int storedResults = 50000;
constexpr int finishedDailies = 3650;
constexpr int unfinishedDailies = 365;

/// A fresh profile, then one with a long history.
using Players = std::array<TestApp, 2>;

void waitForDisk(const TestApp &app)
{
    app->store().read([](Database &) { return true; });
}

void runMatch(const TestApp &app, int seconds)
{
    const bool isBattle = lasso::isBattle(app.lasso()->session()->code());
    UnitModel *units =
        isBattle ? app.lasso()->banners()->units() : app.lasso()->outposts()->units();
    units->setPaused(false);
    for (int step = 0; step < 4 * seconds; ++step)
        units->advance(0.25);
}

void guessWrongly(const TestApp &app)
{
    const std::vector<std::string> known = app.guesses()->lists().secrets().secretLetters();
    guessWord(app.guesses(), known.at(known[0] == app.guesses()->round().secret().letters ? 1 : 0));
}

// Ten years of dailies, then games of every mode that counts. Each has a code of its own.
std::vector<Result> resultsOf(const GameFormat &game, QDate today)
{
    Random random(game.code.number);
    const std::string code = game.ruleSets.first().dailyCode(QDate(2026, 12, 20), u"en"_s);
    const qint64 end = today.startOfDay().toSecsSinceEpoch();
    std::vector<Result> results;
    while (std::ssize(results) < storedResults) {
        const int number = static_cast<int>(results.size());
        const Mode &mode = game.modes[random.below(static_cast<int>(game.modes.size()))];
        const bool isDaily = mode.source == Mode::Daily;
        if (!mode.counts || isDaily != (number < finishedDailies))
            continue;
        const std::string id = QString::number(random.next() | 1ULL << 63, 16).toStdString();
        results.push_back(
            {.id = id,
             .finishedAt = end - qint64{6000} * (storedResults - number),
             .mode = std::string(mode.name),
             .kind = u"%1x%1"_s.arg(random.between(4, 10)).toStdString(),
             .outcome = random.below(5) == 0 ? Outcome::Lost : Outcome::Won,
             .moves = random.between(1, game.dailyPerLanguage ? 8 : 60),
             .par = random.between(1, 50),
             .seconds = random.between(10, 600),
             .score = game.scoresPoints ? random.between(1, 900) : 0,
             .level = mode.levels > 0 ? random.between(1, mode.levels) : 0,
             .stars = random.between(1, maxStars),
             .hinted = random.below(10) == 0,
             .daily = isDaily ? std::optional(dayOf(today) - 1 - number) : std::nullopt,
             .onItsDay = isDaily,
             .code = code.substr(0, code.size() - 8) + id.substr(8),
             .language = game.dailyPerLanguage ? "en" : ""});
    }
    return results;
}

void addHistory(const TestApp &app)
{
    const QDate today = QDate::currentDate();
    Profile profile;
    for (Game *game : app->games())
        profile.games[game->format().id].results = resultsOf(game->format(), today);
    app->store().read([&](Database &database) { return tables::addHistory(database, profile); });
    for (int age = unfinishedDailies - 1; age >= 0; --age) {
        for (Game *game : app->games())
            game->openDaily(today.addDays(-age).toString(Qt::ISODate));
        pressInProximity(app);
        guessWrongly(app);
        runMatch(app, 10);
    }
    app.settle();
    if (app.query(u"SELECT count(*) FROM saves"_s).toInt() != 3 * unfinishedDailies
        || app.query(u"SELECT count(*) FROM results"_s).toInt() != 3 * storedResults)
        qFatal("The history is not the one that was meant.");
}

struct Play
{
    QString game;
    QString ending;
    std::function<void(const TestApp &)> begin;
    std::function<void(const TestApp &)> move;
    std::function<void(const TestApp &)> end;
};

std::array<Play, 3> plays()
{
    proximity::Board board;
    board.press(55);
    const auto order = [](const TestApp &app) {
        OutpostsModel *match = app.lasso()->outposts();
        const int outpost = 2 + match->rules().state().orders % 2;
        match->units()->selectAll();
        match->units()->sendTo(
            match->units()->toView(match->rules().map().sites.at(outpost).centre));
    };
    return {{{u"proximity"_s, u"a win"_s, [board](const TestApp &app) { app.playBoard(board); },
              [](const TestApp &app) { app.grid()->press(22); },
              [](const TestApp &app) { app.grid()->press(55); }},
             {u"words"_s, u"a win"_s,
              [](const TestApp &app) {
                  app.playWord({{"bottle", "bottle"}});
              },
              [](const TestApp &app) {
                  constexpr std::array wrong{"castle", "bother", "nobody", "pigeon"};
                  guessWord(app.guesses(), wrong.at(app.guesses()->played()));
              },
              [](const TestApp &app) { winRound(app.guesses()); }},
             {u"lasso"_s, u"giving up"_s,
              [](const TestApp &app) { app.lasso()->openLevel(lasso::mode::Campaign, 5); }, order,
              [](const TestApp &app) { app.lasso()->outposts()->giveUp(); }}}};
}

// The two take turns at every move, so that a busy moment or a slow disk slows both.
void comparePlay(const Players &players, const Play &play)
{
    constexpr int rounds = 41;
    constexpr int movesEach = 4;
    const std::array<Window, 2> windows{Window(*players[0].get()), Window(*players[1].get())};
    const auto inTurn = [&](const std::function<void(const TestApp &)> &act, Samples &samples) {
        for (std::size_t turn = samples[0].size(), last = turn + 1; turn <= last; ++turn) {
            const TestApp &app = players.at(turn % 2);
            windows.at(turn % 2).drawFrame();
            waitForDisk(app);
            samples.at(turn % 2).push_back(timeOf([&] {
                act(app);
                waitForDisk(app);
            }));
        }
    };
    Samples beginnings;
    Samples moves;
    Samples endings;
    for (int round = 0; round < rounds; ++round) {
        inTurn(play.begin, beginnings);
        for (int move = 0; move < movesEach; ++move)
            inTurn(play.move, moves);
        if (players[1]->game(play.game)->session()->current().standing.moves != movesEach)
            qFatal("The moves did not reach %s", qPrintable(play.game));
        inTurn(play.end, endings);
    }
    if (players[0]->game(play.game)->results()->played() != rounds)
        qFatal("The games of %s did not end", qPrintable(play.game));
    compareMedians(play.game + u": a move, until on disk"_s, moves, "ms", u"at most 1.2x"_s);
    compareMedians(u"%1: %2, until on disk"_s.arg(play.game, play.ending), endings, "ms",
                   u"at most 1.2x"_s);
}

double kilobytesOfLasso(const TestApp &app)
{
    app.lasso()->openLevel(lasso::mode::Campaign, 1);
    waitForDisk(app);
    const double before = kilobytesWritten();
    UnitModel *units = app.lasso()->outposts()->units();
    units->setPaused(false);
    // In real time, no save would share a transaction with the next.
    for (int step = 0; step < 16; ++step) {
        units->advance(0.25);
        waitForDisk(app);
    }
    return kilobytesWritten() - before;
}

/// Runs runOnce() in processes of their own, each on the folder that `prepare` gives.
void reportTask(const QString &what, const QString &task, const QString &subject,
                const std::function<QString()> &prepare, const QString &target = {})
{
    std::vector<double> times;
    std::vector<double> peaks;
    for (int run = 0; run < 3; ++run) {
        const QByteArrayList figures = runToEnd(QCoreApplication::applicationFilePath(),
                                                {u"--run-once"_s, task, prepare(), subject})
                                           .split(' ');
        times.push_back(figures.value(0).toDouble());
        peaks.push_back(figures.value(1).toDouble());
    }
    report(what, QString::asprintf("%.0f ms, peak %.0f MB", median(times), percentile(peaks, 1)),
           target);
}

void reportBackups(const QString &dataDir)
{
    const QString target = u"at most 3,000 ms and 200 MB"_s;
    const QTemporaryDir documents;
    const QString file = documents.filePath(u"backup.json"_s);
    const auto same = [&] { return dataDir; };
    const auto withoutFile = [&] {
        QFile::remove(file);
        return dataDir;
    };
    std::optional<QTemporaryDir> empty;
    const auto fresh = [&] { return empty.emplace().path(); };
    reportTask(u"export"_s, u"export"_s, file, withoutFile, target);
    reportTask(u"export over the last backup"_s, u"export"_s, file, same, target);
    reportTask(u"import into a fresh profile"_s, u"import"_s, file, fresh, target);
    reportTask(u"import of what is there already"_s, u"import"_s, file, same, target);
    report(u"the backup and the database"_s,
           u"%1 and %2 MB"_s.arg(QFile(file).size() >> 20)
               .arg(QFile(dataDir + u"/tercet.db"_s).size() >> 20));
}

void reportMigration(const QString &dataDir)
{
    const QTemporaryDir folder;
    const auto write = [&](const QString &name, QJsonObject json) {
        json[u"format"] = QString(u"tercet-"_s + name);
        json[u"version"] = 1;
        writeBytes(QUrl::fromLocalFile(folder.filePath(name + u".json"_s)),
                   QJsonDocument(json).toJson(QJsonDocument::Compact));
    };
    Database database(dataDir + u"/tercet.db"_s);
    Profile profile = tables::readProfile(database, formatsOf(allGames()));
    for (auto &[game, part] : profile.games) {
        QJsonArray results;
        for (Result &result : part.results) {
            // Format 1 kept neither.
            result.code = result.language = {};
            results.append(toJson(result));
        }
        write(game, {{u"games"_s, part.saves}});
        write(game + u"-results"_s, {{u"results"_s, results}});
    }
    reportTask(u"the one start that imports format 1"_s, u"start"_s, {}, [&] {
        QFile::remove(folder.filePath(u"tercet.db"_s));
        QFile::remove(folder.filePath(u"tercet-spare.db"_s));
        return folder.path();
    });
}

void transfer(Backups &backups, bool isExport, const QUrl &file)
{
    if (isExport)
        backups.exportTo(file);
    else
        backups.importFrom(file);
    QEventLoop loop;
    QObject::connect(&backups, &Backups::changed, &loop, &QEventLoop::quit);
    // A quick refusal may have come already.
    if (backups.status() == Backups::Busy)
        loop.exec();
    if (backups.status() != (isExport ? Backups::Exported : Backups::Imported))
        qFatal("The backup failed with status %d.", backups.status());
}

} // namespace

void runOnce(const QString &task, const QString &dataDir, const QString &subject)
{
    std::optional<App> app;
    std::optional<Window> window;
    double time = timeOf([&] {
        window.emplace(app.emplace(
            Environment{.games = allGames(), .dataDir = dataDir, .systemLanguages = {}}));
    });
    if (task == u"statistics") {
        time = timeOf([&] {
            window->navigate(u"openFor(places().statistics, games[%1])"_s.arg(
                app->games().indexOf(app->game(subject))));
            window->drawFrame();
        });
    } else if (task != u"start") {
        time = timeOf(
            [&] { transfer(*app->backups(), task == u"export", QUrl::fromLocalFile(subject)); });
    }
    for (Game *game : app->games()) {
        if (game->results()->played() < storedResults)
            qFatal("Results are missing.");
    }
    std::printf("%f %f", time, peakMegabytes());
}

void history()
{
    heading(u"History: 50,000 results and 365 unfinished dailies a game, against none"_s);
    Players players;
    std::array<Launch, 2> launches;
    for (int side = 0; TestApp & app : players) {
        // The real app reads the real date.
        app.setNow(QDateTime::currentDateTime());
        if (side == 1)
            addHistory(app);
        app.stop();
        launches.at(side++) = {QStringLiteral(TERCET_APP), {u"--data-dir"_s, app.path("")}};
    }
    compareWaysIn(launches, u"at most 1.2x"_s);

    QString dataDir = players[1].path("");
    for (const GameFormat *game : formatsOf(allGames())) {
        reportTask(
            game->id + u": first opening of Statistics"_s, u"statistics"_s, game->id,
            [&] { return dataDir; }, u"at most 200 ms"_s);
    }
    reportBackups(dataDir);
    reportMigration(dataDir);

    for (TestApp &app : players)
        app.restart();
    compare(u"written by 4 s of Lasso"_s, kilobytesOfLasso(players[1]),
            kilobytesOfLasso(players[0]), "kB", {});
    for (const Play &play : plays())
        comparePlay(players, play);
}

} // namespace bench
