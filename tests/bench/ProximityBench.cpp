#include "Bench.h"

#include "BoardText.h"
#include "Camera.h"
#include "Chase.h"
#include "Deal.h"
#include "Generator.h"
#include "Hint.h"
#include "TestApp.h"

#include <bit>

using namespace bench;
using namespace Qt::StringLiterals;

namespace tercet::proximity {

namespace {

constexpr double frameMs = 1000.0 / 60;

using Packed = std::array<std::uint64_t, Shape::maxSide / 2>;

Packed pack(const Rows &rows)
{
    Packed packed{};
    for (std::size_t row = 0; row < rows.size(); ++row)
        packed.at(row / 2) |= std::uint64_t{rows[row]} << (row % 2 * 32);
    return packed;
}

// The baseline gets the processor's own bit count, which a plain x86-64 build does not use.
#if defined(__x86_64__) && defined(__GNUC__)
[[gnu::target("popcnt")]]
#endif
int parByGrayCode(const Board &board)
{
    const Shape shape = board.shape();
    const ChaseTable table(shape);
    std::vector<Packed> idle;
    for (const Row top : table.idleTops())
        idle.push_back(pack(chase(shape, Rows(shape.height), top).presses));

    int par = shape.size();
    for (const bool target : {false, true}) {
        const Rows wrong = wrongPieces(board, target);
        Packed presses =
            pack(chase(shape, wrong, *table.topFor(chase(shape, wrong, 0).leftOver)).presses);
        for (unsigned step = 1; step <= 1U << idle.size(); ++step) {
            const Packed &change =
                idle[std::min<std::size_t>(std::countr_zero(step), idle.size() - 1)];
            int weight = 0;
            for (std::size_t word = 0; word < presses.size(); ++word)
                weight += std::popcount(presses[word] ^= change[word]);
            par = std::min(par, weight);
        }
    }
    return par;
}

void solver()
{
    Random random(1);
    const Board board = dealRandom({30, 30, false}, random);
    int par = 0;
    int expected = 0;
    const double ours = medianTimeOf(15, [&] { par = solve(board)->par(); });
    const double baseline = medianTimeOf(5, [&] { expected = parByGrayCode(board); });
    if (par != expected)
        qFatal("The solver gives %d, but enumeration %d.", par, expected);
    compare(u"30x30, both sides, against Gray code"_s, ours, baseline, "ms", u"at most 0.2x"_s);
}

// The baseline is the same board solved by elimination, which any generator must do once.
void puzzles()
{
    Random random(3);
    std::vector<double> hints;
    for (const auto &[side, runs, target] : {std::tuple(7, 200, 20), std::tuple(12, 20, 500)}) {
        double slowest = 0;
        QString name;
        std::vector<double> solved;
        for (int kind = 0; kind < 16; ++kind) {
            const Recipe recipe{side, side, static_cast<Grade>(1 + kind / 4), (kind & 1) != 0,
                                (kind & 2) != 0};
            std::vector<double> made;
            for (int run = 0; run < runs; ++run) {
                Puzzle puzzle(side, side);
                made.push_back(timeOf([&] { puzzle = generate(recipe, random); }));
                solved.push_back(timeOf([&] { answersOf(puzzle); }));
                for (PuzzleGame game(puzzle); side == 12 && !game.isWon();) {
                    Hint hint;
                    hints.push_back(timeOf([&] { hint = hintFor(game); }));
                    game.play({hint.piece, hint.wanted});
                }
            }
            if (percentile(made, 0.95) > slowest)
                name = QString::fromStdString(nameOf(recipe.grade));
            slowest = std::max(slowest, percentile(made, 0.95));
        }
        compare(
            u"%1x%1, the slowest kind (%2), 95th percentile, against solving it"_s.arg(side).arg(
                name),
            slowest, median(solved), "ms", u"at most %1 ms"_s.arg(target));
    }
    compare(u"A hint on 12x12, 99th percentile"_s, percentile(hints, 0.99), frameMs, "ms",
            u"under 5 ms"_s);
}

void commandLine()
{
    Random random(2);
    const TestApp folder;
    folder.write("board", formatBoard(dealRandom({19, 19, false}, random)).toUtf8());
    const auto timeCli = [](const QStringList &arguments) {
        return medianTimeOf(15, [&] { runToEnd(QStringLiteral(TERCET_CLI), arguments); });
    };
    compare(u"tercet-cli on 19x19, against --version"_s,
            timeCli({u"proximity"_s, u"solve"_s, u"--plain"_s, folder.path("board")}),
            timeCli({u"--version"_s}), "ms", u"at most 16 ms"_s);
}

void largestBoard()
{
    const TestApp app;
    const Window window(*app.get());
    app.proximity()->playCustom(30, 30, false, ProximityGame::AnyBoard);
    app.grid()->press(0);
    window.drawFrame();
    auto *camera = window.get()->findChild<Camera *>();
    const auto timeFrames = [&](const QString &what, const std::function<void(int)> &change) {
        constexpr int frameCount = 60;
        std::vector<double> frames;
        frames.reserve(frameCount);
        for (int frame = 0; frame < frameCount; ++frame)
            frames.push_back(timeOf([&] { change(frame); }) + window.drawFrame());
        compare(what, median(frames), frameMs, "ms", u"within a 60 Hz frame"_s);
    };
    timeFrames(u"30x30 in software: a press"_s, [&](int frame) { app.grid()->press(13 * frame); });
    timeFrames(u"30x30 in software: a hint"_s, [&](int frame) {
        app.grid()->press(13 * frame + 1);
        app.grid()->guide()->setAid(Guide::Hint);
    });
    timeFrames(u"30x30 in software: zooming"_s, [&](int) { camera->zoomAt({300, 300}, 1.005); });
    timeFrames(u"30x30 in software: panning"_s, [&](int frame) {
        camera->panBy({frame % 20 < 10 ? 4.0 : -4.0, 0});
    });
}

} // namespace

void benchmark()
{
    heading(u"Proximity"_s);
    solver();
    puzzles();
    commandLine();
    largestBoard();
}

} // namespace tercet::proximity
