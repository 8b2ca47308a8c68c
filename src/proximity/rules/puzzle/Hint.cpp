#include "Hint.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace tercet::proximity {

namespace {

std::optional<Hint> firstMistake(const PuzzleGame &game)
{
    for (const auto [piece, made] : game.history()) {
        if (piece < 0)
            continue;
        const bool isNeeded = game.solution()[piece];
        if (made == game.decision(piece)
            && made == (isNeeded ? Decision::Left : Decision::Pressed)) {
            const int row = piece / game.start().width();
            return Hint{Hint::Mistake, piece, isNeeded ? Decision::Pressed : Decision::Open,
                        game.start().line(row), row};
        }
    }
    return std::nullopt;
}

Hint bestInSight(const PuzzleGame &game)
{
    const int piece = std::ranges::max(listOf(game.solution() & ~game.pressed()), {},
                                       [&](int press) { return game.now().gainOf(press); });
    return {Hint::Sight, piece, Decision::Pressed, game.now().reach(piece)};
}

} // namespace

Hint hintFor(const PuzzleGame &game)
{
    if (const std::optional<Hint> mistake = firstMistake(game))
        return *mistake;
    const Puzzle &puzzle = game.start();
    Deduction deduction(puzzle);
    for (int piece = 0; piece < puzzle.size(); ++piece) {
        if (game.decision(piece) != Decision::Open)
            deduction.decide(piece, game.pressed()[piece]);
    }
    // A newcomer who can see the crosses is not to be told of trios.
    const bool isInSight = gradeOf(puzzle) == Grade::Sight;
    const std::vector<Step> steps = deduction.easiestSteps(isInSight ? Grade::One : Grade::Counts);
    if (steps.empty())
        return bestInSight(game);

    // A press shows more than a mark does, and the eye is still near the last move.
    const std::div_t last = std::div(
        game.history().empty() ? 0 : std::max(game.history().back().piece, 0), puzzle.width());
    const Step step = std::ranges::min(steps, {}, [&](const Step &each) {
        const std::div_t place = std::div(each.piece, puzzle.width());
        return std::pair(!each.press,
                         std::abs(place.quot - last.quot) + std::abs(place.rem - last.rem));
    });
    return {static_cast<Hint::Reason>(step.technique),
            step.piece,
            step.press ? Decision::Pressed : Decision::Left,
            step.line < 0 ? step.clues : puzzle.line(step.line),
            step.line,
            listOf(deduction.openPressesOf(step))};
}

} // namespace tercet::proximity
