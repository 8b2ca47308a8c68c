#pragma once

#include "Puzzle.h"

namespace tercet::proximity {

/// From the easiest to see to the hardest.
enum class Technique : std::uint8_t {
    /// Only one open press reaches a piece.
    One,
    /// A line has all its presses, or needs every one that is open.
    Count,
    /// Two pieces share all their open presses but one.
    Pair,
    /// The open presses of three overlapping pieces cancel down to one.
    Trio
};

/// What a puzzle takes. One, Pair and Trio allow the techniques up to that one, without the counts.
enum class Grade : std::uint8_t {
    /// No technique starts it, but it has so few presses that their crosses can be seen.
    Sight,
    One,
    Pair,
    Trio,
    /// It needs its counts.
    Counts,
    /// The techniques do not finish it.
    Guess
};

/// As the command line and results spell it.
std::string nameOf(Grade grade);

/// One press decided, and why.
struct Step
{
    Technique technique = Technique::One;
    int piece = 0;
    bool press = false;
    /// The pieces that decide it; or, for Count, the line.
    std::vector<int> clues = {};
    int line = -1;
};

/// Solves a puzzle as a person does. A press is open until it is decided: pressed, or left.
class Deduction
{
public:
    /// It takes no step that is harder than `hardest`, whatever the grade.
    explicit Deduction(const Puzzle &puzzle, Technique hardest = Technique::Trio);

    void decide(int piece, bool press);
    /// The board as the decisions have left it.
    const Puzzle &now() const { return m_now; }
    bool isDone() const { return m_open.none(); }
    /// Every step by the easiest technique of this grade that has any.
    std::vector<Step> easiestSteps(Grade grade) const;
    /// Those that turn one of its clues, or lie in its line.
    Puzzle::Pieces openPressesOf(const Step &step) const;
    /// Takes every step that the grade allows, and says whether that decided every press.
    bool finish(Grade grade);

private:
    std::vector<Step> stepsBy(Technique technique) const;
    void addCountSteps(std::vector<Step> &steps) const;
    void addIfOneIsLeft(std::vector<Step> &steps, Technique technique,
                        std::initializer_list<int> clues) const;
    std::vector<int> overlapping(int piece) const;

    /// Its counts are those that are still to be pressed.
    Puzzle m_now;
    Technique m_hardest;
    Puzzle::Pieces m_open;
    /// For each piece, the open presses that turn it.
    std::vector<Puzzle::Pieces> m_reachedBy;
};

/// Of a puzzle that has one solution.
Grade gradeOf(const Puzzle &puzzle);
/// The steps from the start, an easiest one each time, for as long as there is one.
std::vector<Step> walkThrough(const Puzzle &puzzle, Grade grade);

} // namespace tercet::proximity
