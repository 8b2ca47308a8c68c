#include "ProximityFormat.h"

#include "BoardCode.h"
#include "Dates.h"
#include "Deal.h"
#include "Fields.h"
#include "Journey.h"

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
});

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
                        {u"lesson"_s, mode::Lesson}},
        .variantOption = u"difficulty"_s,
        .standingOf =
            [](const SavedGame &saved) {
                const BoardGame board = replayBoard(saved);
                return Standing{board.moves(), board.isOver(), board.isWon()};
            },
        .leadsTo = [](auto &earlier,
                      auto &later) { return movesLeadTo(earlier, later, u"presses"); },
        .dailyCode = [](QDate date, const QString &) { return codeOf(dealDaily(dayOf(date))); }};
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

} // namespace tercet::proximity
