#include "LassoGame.h"

using namespace Qt::StringLiterals;

namespace tercet {

LassoGame::LassoGame(const Services &lent) : Game(lasso::format(), lent, u"LassoInfo.qml"_s) {}

void LassoGame::open(int mode)
{
    if (mode == lasso::mode::Drill)
        drill()->restart();
    if (mode == lasso::mode::Drill || mode == lasso::mode::Sandbox)
        emit opened(mode);
    else
        Game::open(mode);
}

void LassoGame::playQuick(MatchModel::Opponent opponent)
{
    const auto bot =
        static_cast<lasso::Opponent>(std::clamp(opponent, MatchModel::Easy, MatchModel::Hard));
    start(lasso::mode::Quick, codeOf(lasso::randomMap(random(), bot)));
}

void LassoGame::playAgain()
{
    if (session()->leadsToNextLevel())
        Game::playAgain();
    else
        playQuick(match()->opponent());
}

std::string LassoGame::deal(int mode, int level)
{
    if (mode == lasso::mode::Campaign)
        return codeOf(lasso::campaignMap(level));
    const bool isRematch = session()->hasGame() && session()->mode() == mode;
    return codeOf(lasso::randomMap(random(), isRematch ? match()->rules().map().opponent
                                                       : lasso::Opponent::Normal));
}

// The picture tells who had more units, in ten steps through the match.
void LassoGame::describe(const SavedGame &saved, Recap &recap) const
{
    const lasso::Match played = lasso::restoreMatch(saved);
    const auto &history = played.state().history;
    const std::size_t steps = std::min<std::size_t>(history.size(), 10);
    for (std::size_t step = 1; step <= steps; ++step) {
        const auto [blue, orange] = history[step * history.size() / steps - 1];
        recap.picture += blue > orange ? u"🟦"_s : blue < orange ? u"🟠"_s : u"➖"_s;
    }
    recap.drawn = played.isOver() && played.winner() == lasso::Side::Neither;
    recap.feat = played.state().scores[0] / lasso::ticksPerSecond;
    recap.against = played.state().scores[1] / lasso::ticksPerSecond;
    recap.stars = played.stars();
    recap.seconds = played.state().tick / lasso::ticksPerSecond;
}

} // namespace tercet
