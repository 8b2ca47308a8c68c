#include "WordsFormat.h"

#include "Dates.h"
#include "Fields.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet::words {

constexpr auto modes = std::to_array<Mode>({
    {.name = "classic", .slot = "free", .setsBests = true},
    {.name = "daily", .source = Mode::Daily, .slot = "daily", .setsBests = true},
    {.name = "custom", .slot = "free"},
    {.name = "list", .slot = "free"},
    {.name = "replay", .source = Mode::Replay, .slot = "replay"},
    {.name = "shared", .source = Mode::Code, .slot = "free"},
});

const GameFormat &format()
{
    static const GameFormat game{
        .id = u"words"_s,
        .code = codeFormat,
        .modes = modes,
        .launchModes = {{{}, mode::Classic},
                        {u"classic"_s, mode::Classic},
                        {u"daily"_s, mode::Daily}},
        .dailyPerLanguage = true,
        .variantOption = u"list"_s,
        .standingOf =
            [](const SavedGame &saved) {
                const Round round = replayRound(saved);
                return Standing{static_cast<int>(round.guesses().size()), round.isOver(),
                                round.isWon()};
            },
        .leadsTo = [](auto &earlier,
                      auto &later) { return movesLeadTo(earlier, later, u"guesses"); },
        .ruleSets = {{u"classic"_s, mode::Classic, [](QDate date, const QString &language) {
                          return codeOf({dailyWord(language, dayOf(date)), language.toStdString()});
                      }}}};
    return game;
}

QJsonObject recordOf(const Round &round, const std::string &draft)
{
    QJsonArray guesses;
    for (const Guess &guess : round.guesses())
        guesses.append(QString::fromStdString(guess.letters));
    const QString cells = QString::fromStdString(draft);
    return withoutEmptyValues({{u"guesses"_s, guesses},
                               {u"draft"_s, cells.trimmed().isEmpty() ? QString() : cells},
                               {u"gaveUp"_s, round.gaveUp()}});
}

Round replayRound(const SavedGame &saved)
{
    const std::optional<Puzzle> puzzle = puzzleFrom(puzzleOf(saved, codeFormat));
    require(puzzle.has_value());
    Round round(*puzzle);
    const Fields play(saved.play);
    // A guess was listed when it was played. Lists change, and that must not break a save.
    for (const auto guess : play.array(u"guesses"))
        require(round.submit(guess.toString().toStdString(), true) == Refusal::None);
    require(!play.flag(u"gaveUp") || round.giveUp());
    return round;
}

} // namespace tercet::words
