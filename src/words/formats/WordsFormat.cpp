#include "WordsFormat.h"

#include "Dates.h"
#include "Fields.h"
#include "Folding.h"
#include "PackRun.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet::words {

namespace {

constexpr Mode variantMode(std::size_t index)
{
    return {.name = variants.at(index).name, .slot = variants.at(index).name, .setsBests = true};
}

constexpr auto modes = std::to_array<Mode>({
    {.name = "classic", .slot = "free", .setsBests = true},
    {.name = "daily", .source = Mode::Daily, .slot = "daily", .setsBests = true},
    {.name = "custom", .slot = "free"},
    {.name = "list", .slot = "free"},
    {.name = "replay", .source = Mode::Replay, .slot = "replay"},
    {.name = "shared", .source = Mode::Code, .slot = "free"},
    variantMode(0),
    variantMode(1),
    variantMode(2),
    variantMode(3),
    variantMode(4),
    {.name = "missed", .slot = "missed"},
    {.name = "in-pack", .slot = "pack", .counts = false, .slotForEachCode = true},
    {.name = "second-go", .slot = "second-go", .counts = false, .slotForEachCode = true},
});

QList<LaunchMode> launchModes()
{
    QList<LaunchMode> named{
        {{}, mode::Classic}, {u"classic"_s, mode::Classic}, {u"daily"_s, mode::Daily}};
    for (int row = mode::SixTries; row <= mode::Dodge; ++row)
        named.append({QString::fromStdString(std::string(modes.at(row).name)), row});
    return named;
}

} // namespace

const GameFormat &format()
{
    static const GameFormat game{
        .id = u"words"_s,
        .code = codeFormat,
        .packCode = packFormat,
        .modes = modes,
        .launchModes = launchModes(),
        .dailyPerLanguage = true,
        .variantOption = u"list"_s,
        .standingOf =
            [](const SavedGame &saved) {
                const Round round = replayRound(saved);
                if (isPackCode(saved.code))
                    return PackRun(saved).standing(round);
                return Standing{round.played(), round.isOver(), round.isWon()};
            },
        .leadsTo =
            [](const SavedGame &earlier, const SavedGame &later) {
                const bool isSameWord = earlier.play[u"done"] == later.play[u"done"];
                return movesLeadTo(earlier, later, isSameWord ? u"guesses" : u"done");
            },
        .ruleSets = {{u"classic"_s, mode::Classic, [](QDate date, const QString &language) {
                          return codeOf({dailyWord(language, dayOf(date)), language.toStdString()});
                      }}}};
    return game;
}

const Variant *variantOf(int mode)
{
    const int index = mode - mode::SixTries;
    return index >= 0 && index < std::ssize(variants) ? &variants.at(index) : nullptr;
}

mode::Row modeLike(const Puzzle &puzzle)
{
    for (int row = mode::SixTries; row <= mode::Dodge; ++row) {
        if (variantOf(row)->covers(puzzle))
            return static_cast<mode::Row>(row);
    }
    return mode::Classic;
}

std::optional<Puzzle> puzzleIn(const std::string &code)
{
    const auto found = findCode(code, {&codeFormat, 1});
    const auto *sound = std::get_if<GameCode>(&found);
    return sound != nullptr ? puzzleFrom(sound->puzzle, sound->version) : std::nullopt;
}

Result resultOf(const Round &round, int mode)
{
    const Variant *variant = variantOf(mode);
    // In Dodge, the word that was met is the one that the round ended on.
    Puzzle met = round.puzzle();
    met.secret = round.secret();
    Result result{.kind = variant ? std::string(variant->name) : std::to_string(round.length()),
                  .outcome = round.isWon() ? Outcome::Won : Outcome::Lost,
                  .moves = round.played(),
                  .code = met.rules.twist == Twist::Dodge ? codeOf(met) : std::string(),
                  .language = met.language};
    for (std::size_t board = 0; board < round.boards().size() && !met.moreSecrets.empty(); ++board)
        result.score |= round.boards()[board].isSolved() ? 1 << board : 0;
    return result;
}

QJsonObject recordOf(const Round &round, const std::string &draft)
{
    QJsonArray guesses;
    for (const Guess &guess : round.guesses())
        guesses.append(QString::fromStdString(guess.letters));
    const QString cells = QString::fromStdString(draft);
    const bool hasMoved = round.secret() != round.puzzle().secret;
    return withoutEmptyValues(
        {{u"guesses"_s, guesses},
         {u"word"_s, hasMoved ? QString::fromStdString(round.secret().spelling) : QString()},
         {u"draft"_s, cells.trimmed().isEmpty() ? QString() : cells},
         {u"gaveUp"_s, round.gaveUp()}});
}

Round replayRound(const SavedGame &saved)
{
    const std::optional<Puzzle> puzzle =
        isPackCode(saved.code) ? PackRun(saved).puzzle() : puzzleIn(saved.code.toStdString());
    require(puzzle.has_value());
    Round round(*puzzle);
    const Fields play(saved.play);
    if (const QString word = saved.play[u"word"].toString(); !word.isEmpty()) {
        round.settleOn({fold(word), word.toStdString()});
        require(puzzle->rules.twist == Twist::Dodge && isPlayable(round.secret().letters)
                && round.secret().letters.size() == puzzle->secret.letters.size());
    }
    for (const auto guess : play.array(u"guesses"))
        require(round.replay(guess.toString().toStdString()));
    require(!play.flag(u"gaveUp") || round.giveUp());
    return round;
}

} // namespace tercet::words
