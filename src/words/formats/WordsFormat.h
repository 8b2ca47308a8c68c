#pragma once

#include "Result.h"
#include "Round.h"
#include "SavedGame.h"
#include "Variants.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet::words {

namespace mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(WordsMode)
/// The rows of the table of modes. List is a custom round on one of the player's lists, of any
/// length. SixTries to Dodge are the variants, in their order. Missed is a round from the notebook.
enum Row {
    Classic,
    Daily,
    Custom,
    List,
    Replay,
    Shared,
    SixTries,
    FirstLetter,
    TwoBoards,
    FourBoards,
    Dodge,
    Missed,
    InPack,
    SecondGo
};
Q_ENUM_NS(Row)
} // namespace mode

const GameFormat &format();

/// Null for any other mode.
const Variant *variantOf(int mode);
/// The mode of the variant that has this puzzle's rules, or else Classic.
mode::Row modeLike(const Puzzle &puzzle);
std::optional<Puzzle> puzzleIn(const std::string &code);

/// Of a round that is over. With several boards, its score has a bit for each that was solved.
Result resultOf(const Round &round, int mode);
QJsonObject recordOf(const Round &round, const std::string &draft);
/// Throws BadFile at the first guess that the rules refuse.
Round replayRound(const SavedGame &saved);

} // namespace tercet::words
