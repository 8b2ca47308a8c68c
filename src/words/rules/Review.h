#pragma once

#include "BoardsCoach.h"
#include "Round.h"

namespace tercet::words {

/// The boards that were open when a try was played, with their marks up to so many tries.
Position positionOf(const Round &round, int atTry, int marksShown);

/// A finished round, as the coach sees it.
struct Review
{
    std::vector<Verdict> verdicts = {};
    /// The mean skill of the tries that could be judged. A board that was not solved loses half its
    /// share.
    int score = 0;
    /// From 0: the costliest try if one was poor, else the one that cut the words down most.
    std::optional<int> keyTry = {};
    bool keyTryWasPoor = false;
    /// The same puzzle, played by the coach from the start.
    Round coachsRound{Puzzle{}};
};

/// The `remainingSecrets` are those of Round::submit(). Any checkpoints are the coach's own.
/// `onProgress` gets the share that is done.
Review reviewOf(const Round &round, const BoardsCoach &coach,
                std::span<const Word> remainingSecrets, Checkpoints *checkpoints = nullptr,
                const std::function<void(double)> &onProgress = {});

} // namespace tercet::words
