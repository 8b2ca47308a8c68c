#include "LassoGame.h"

namespace tercet {

LassoGame::LassoGame(const Services &lent)
    : Game(lasso::format(), lent, QStringLiteral("LassoInfo.qml"))
{
}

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

} // namespace tercet
