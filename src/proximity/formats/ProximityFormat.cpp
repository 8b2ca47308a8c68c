#include "ProximityFormat.h"

#include "Dates.h"
#include "Deal.h"
#include "Fields.h"
#include "Generator.h"
#include "Journey.h"
#include "Levels.h"
#include "PuzzleCode.h"

using namespace Qt::StringLiterals;

namespace tercet::proximity {

constexpr auto modes = std::to_array<Mode>({
    {.name = "classic", .slot = "free", .setsBests = true},
    {.name = "daily", .source = Mode::Daily, .slot = "daily", .setsBests = true},
    {.name = "journey", .source = Mode::Levels, .slot = "level", .levels = journeyLength},
    {.name = "custom", .slot = "free"},
    {.name = "lesson", .slot = "lesson", .counts = false},
    {.name = "replay", .source = Mode::Replay, .slot = "replay"},
    {.name = "shared", .source = Mode::Code, .slot = "free"},
    {.name = "puzzles", .source = Mode::Levels, .slot = "puzzle", .levels = levelCount},
    {.name = "endless", .slot = "endless", .setsBests = true},
    {.name = "own", .source = Mode::Code, .slot = "free"},
});

template <typename Played>
static Standing standingIn(const Played &game)
{
    return {game.moves(), game.isOver(), game.isWon()};
}

const GameFormat &format()
{
    static const GameFormat game{
        .id = u"proximity"_s,
        .code = codeFormat,
        .modes = modes,
        .launchModes = {{{}, mode::Classic},
                        {u"classic"_s, mode::Classic},
                        {u"daily"_s, mode::Daily},
                        {u"journey"_s, mode::Journey},
                        {u"lesson"_s, mode::Lesson},
                        {u"puzzles"_s, mode::Puzzles},
                        {u"endless"_s, mode::Endless}},
        .variantOption = u"difficulty"_s,
        .standingOf =
            [](const SavedGame &saved) {
                return isPuzzle(saved.code) ? standingIn(replayPuzzle(saved))
                                            : standingIn(replayBoard(saved));
            },
        .leadsTo =
            [](auto &earlier, auto &later) {
                return movesLeadTo(earlier, later, isPuzzle(later.code) ? u"steps" : u"presses");
            },
        .ruleSets = {{u"board"_s, mode::Classic,
                      [](QDate date, const QString &) { return codeOf(dealDaily(dayOf(date))); }},
                     {u"puzzle"_s, mode::Endless, [](QDate date, const QString &) {
                          return codeOf(dailyPuzzle(dayOf(date)));
                      }}}};
    return game;
}

QJsonObject recordOf(const BoardGame &game)
{
    QJsonArray presses;
    for (const int piece : game.history())
        presses.append(piece);
    return withoutEmptyValues({{u"presses"_s, presses},
                               {u"undone"_s, presses.size() - game.moves()},
                               {u"gaveUp"_s, game.gaveUp()}});
}

QJsonObject recordOf(const PuzzleGame &game)
{
    QJsonArray steps;
    for (const auto [piece, decision] : game.log())
        steps.append(piece < 0 ? piece : piece * decisionCount + static_cast<int>(decision));
    return withoutEmptyValues({{u"steps"_s, steps}, {u"gaveUp"_s, game.gaveUp()}});
}

bool isPuzzle(const QString &code)
{
    return format().versionOf(code) == puzzleVersion;
}

BoardGame replayBoard(const SavedGame &saved)
{
    const std::optional<Board> board = boardFrom(puzzleOf(saved, codeFormat));
    require(board.has_value());
    BoardGame game(*board);
    const Fields play(saved.play);
    for (const auto piece : play.array(u"presses"))
        require(game.press(toInt(piece)));
    for (int undone = play.number(u"undone"); undone > 0; --undone)
        require(game.undo());
    require(!play.flag(u"gaveUp") || game.giveUp());
    return game;
}

PuzzleGame replayPuzzle(const SavedGame &saved)
{
    const auto read = puzzleFrom(puzzleOf(saved, codeFormat));
    if (const auto *flaw = std::get_if<CodeError>(&read))
        throw BadPuzzle(*flaw);
    PuzzleGame game(std::get<Puzzle>(read));
    const Fields play(saved.play);
    for (const auto value : play.array(u"steps")) {
        const int step = toInt(value, PuzzleGame::Move::restart);
        require(step < 0 ? game.play({step})
                         : game.play(
                             {step / decisionCount, static_cast<Decision>(step % decisionCount)}));
    }
    require(!play.flag(u"gaveUp") || game.giveUp());
    return game;
}

} // namespace tercet::proximity
