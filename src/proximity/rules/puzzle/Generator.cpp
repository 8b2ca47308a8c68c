#include "Generator.h"

#include "BoardCode.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

namespace tercet::proximity {

namespace {

constexpr int mostAttempts = 4000;
// A very small board may have no puzzle that meets every wish.
constexpr int attemptsForTheBest = 200;

bool fallsToAChase(Puzzle puzzle)
{
    for (int piece = puzzle.width(); piece < puzzle.size(); ++piece) {
        if (puzzle.board.side(piece - puzzle.width()))
            puzzle.press(piece);
    }
    return puzzle.isSolved();
}

bool fallsToGreed(Puzzle puzzle, const std::vector<int> &order)
{
    while (true) {
        const int best =
            std::ranges::max(order, {}, [&](int piece) { return puzzle.gainOf(piece); });
        if (puzzle.gainOf(best) <= 0)
            return puzzle.isSolved();
        puzzle.press(best);
    }
}

bool fallsWithoutThought(const Puzzle &puzzle)
{
    std::vector<int> order(puzzle.size());
    std::iota(order.begin(), order.end(), 0);
    return fallsToAChase(puzzle) || fallsToGreed(puzzle, order)
           || fallsToGreed(puzzle, {order.rbegin(), order.rend()});
}

// Steps after the last press do not count: the player has won by then.
int usesOfTheHardestTechnique(const Puzzle &puzzle, Grade grade)
{
    constexpr std::array hardest{Technique::One, Technique::One, Technique::Pair, Technique::Trio,
                                 Technique::Count};
    const std::vector<Step> walk = walkThrough(puzzle, grade);
    const auto lastPress = std::ranges::find(walk.rbegin(), walk.rend(), true, &Step::press);
    return static_cast<int>(std::ranges::count(
        lastPress, walk.rend(), hardest.at(static_cast<int>(grade)), &Step::technique));
}

// The wanted presses, where they can be made, on a plain board.
Puzzle withPresses(Puzzle plain, Puzzle::Pieces presses, bool withCounts)
{
    for (const int piece : listOf(presses)) {
        presses[piece] = plain.canPress(piece);
        plain.press(piece);
    }
    if (withCounts)
        plain.counts = plain.countsOf(presses);
    return plain;
}

// With every piece fixed there is nothing to decide. Pieces are freed one by one, as long as the
// grade's techniques still decide them all.
Puzzle attempt(const Recipe &recipe, Random &random, Checkpoints *checkpoints)
{
    const bool withCounts = recipe.grade == Grade::Counts;
    Puzzle plain = recipe.frame;
    Puzzle::Pieces presses;
    std::vector<int> order;
    for (int piece = 0; piece < plain.size(); ++piece) {
        if (!plain.canPress(piece))
            continue;
        // Counts say most where presses are few.
        presses[piece] = random.below(100) < (withCounts ? 30 : 45);
        plain.kinds[piece] = Kind::Fixed;
        order.push_back(piece);
    }
    random.shuffle(order);
    const auto leastFixed = std::ssize(order) * recipe.leastFixedPercent / 100;
    for (const int piece : order) {
        Puzzle freer = plain;
        freer.kinds[piece] = recipe.frame.kinds[piece];
        // Without counts, which presses are needed has no bearing on the steps.
        const auto isDecided = [&] {
            return Deduction(withCounts ? withPresses(freer, presses, true) : freer)
                .finish(recipe.grade);
        };
        if (std::ranges::count(freer.kinds, Kind::Fixed) >= leastFixed
            && stepOf(checkpoints, isDecided))
            plain = freer;
    }
    return withPresses(plain, presses, withCounts);
}

bool isWorthy(const Puzzle &puzzle, Grade grade, bool isChoosy)
{
    return usesOfTheHardestTechnique(puzzle, grade) >= (isChoosy ? 2 : 1)
           && !(isChoosy && fallsWithoutThought(puzzle)) && gradeOf(puzzle) == grade
           && answersOf(puzzle).count == Answers::One;
}

} // namespace

std::optional<Puzzle> generate(const Recipe &recipe, Random &random, Checkpoints *checkpoints)
{
    std::optional<Puzzle> found;
    for (int tries = 0; tries < mostAttempts && !found; ++tries) {
        std::tie(found, random) = stepOf(checkpoints, [&] {
            Random chance = random;
            const Puzzle puzzle = attempt(recipe, chance, checkpoints);
            const bool isTaken = isWorthy(puzzle, recipe.grade, tries < attemptsForTheBest);
            return std::pair(isTaken ? std::optional(puzzle) : std::nullopt, chance);
        });
    }
    return found;
}

Puzzle generate(int width, int height, Grade grade, Random &random, Checkpoints *checkpoints)
{
    while (true) {
        if (const std::optional<Puzzle> puzzle =
                generate({{width, height}, grade}, random, checkpoints))
            return *puzzle;
    }
}

Puzzle scrambled(Puzzle puzzle, Random &random)
{
    puzzle.board = Board(puzzle.board.shape());
    Puzzle::Pieces presses;
    for (int piece = 0; piece < puzzle.size(); ++piece)
        presses[piece] = random.below(100) < (puzzle.counts.empty() ? 45 : 30);
    return withPresses(puzzle, presses, !puzzle.counts.empty());
}

Puzzle dailyPuzzle(Day day)
{
    struct Weekday
    {
        int side = 0;
        Grade grade = Grade::One;
        int leastFixedPercent = 0;
        int otherReachPercent = 0;
    };
    constexpr std::array<Weekday, 7> week{{{5, Grade::One, 32, 0},
                                           {6, Grade::One, 0, 0},
                                           {6, Grade::Pair, 22, 0},
                                           {6, Grade::Pair, 18, 25},
                                           {7, Grade::Pair, 0, 0},
                                           {7, Grade::Trio, 16, 0},
                                           {8, Grade::Trio, 0, 0}}};
    const Weekday &today = week.at(weekdayOf(day));
    Random random = dailyRandom(codeFormat, day);
    while (true) {
        Puzzle frame(today.side, today.side);
        for (Kind &kind : frame.kinds) {
            if (random.below(100) < today.otherReachPercent)
                kind = static_cast<Kind>(
                    random.between(static_cast<int>(Kind::Across), kindCount - 1));
        }
        if (const std::optional<Puzzle> puzzle =
                generate({frame, today.grade, today.leastFixedPercent}, random))
            return *puzzle;
    }
}

} // namespace tercet::proximity
