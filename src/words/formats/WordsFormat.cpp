#include "WordsFormat.h"

#include "PackRules.h"
#include "RoundRules.h"

using namespace Qt::StringLiterals;

namespace tercet::words {

namespace {

constexpr Mode variantMode(std::size_t index)
{
    return {.name = variants.at(index).name, .setsBests = true};
}

constexpr auto modes = std::to_array<Mode>({
    {.name = "classic", .setsBests = true},
    {.name = "daily", .source = Mode::Daily, .setsBests = true, .keepsAllFinished = true},
    {.name = "custom"},
    {.name = "list"},
    {.name = "replay", .source = Mode::Replay},
    {.name = "shared", .source = Mode::Code},
    variantMode(0),
    variantMode(1),
    variantMode(2),
    variantMode(3),
    variantMode(4),
    {.name = "missed"},
    {.name = "in-pack", .canBeLost = false, .keepsAllFinished = true},
    {.name = "second-go", .canBeLost = false},
});

QList<LaunchMode> launchModes()
{
    QList<LaunchMode> named{{u"classic"_s, mode::Classic}, {u"daily"_s, mode::Daily}};
    for (int row = mode::SixTries; row <= mode::Dodge; ++row)
        named.append({QString::fromStdString(std::string(modes.at(row).name)), row});
    return named;
}

// A kind was a number of letters or a variant's name, and the score had a bit for each board
// solved.
void upgradeResult(Result &result, const QString &kind)
{
    result.category = {.rules = roundRules().name.toStdString(), .letters = kind.toUShort()};
    if (result.category.letters == 0)
        result.category.variant = kind.toStdString();
    for (int board = 0; result.score > 0; ++board, result.score /= 2) {
        if (result.score % 2 == 1)
            result.solvedBoards.push_back(board);
    }
}

} // namespace

const GameFormat &format()
{
    static const GameFormat game{.id = u"words"_s,
                                 .ruleSets = {&roundRules(), &packRules()},
                                 .modes = modes,
                                 .launchModes = launchModes(),
                                 .dailyPerLanguage = true,
                                 .variantOption = u"list"_s,
                                 .upgradeResult = upgradeResult};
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

} // namespace tercet::words
