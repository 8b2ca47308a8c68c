#include "LassoGame.h"

using namespace Qt::StringLiterals;

namespace tercet {

// Who was ahead, in ten steps through the game.
static QString pictureOfLeads(const std::vector<int> &leads)
{
    QString picture;
    const std::size_t steps = std::min<std::size_t>(leads.size(), 10);
    for (std::size_t step = 1; step <= steps; ++step) {
        const int lead = leads[step * leads.size() / steps - 1];
        picture += lead > 0 ? u"🟦"_s : lead < 0 ? u"🟠"_s : u"➖"_s;
    }
    return picture;
}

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

void LassoGame::playQuick(OutpostsModel::Opponent opponent)
{
    const auto bot = static_cast<lasso::Opponent>(
        std::clamp(opponent, OutpostsModel::Easy, OutpostsModel::Hard));
    start(lasso::mode::Quick, codeOf(lasso::randomMap(random(), bot)));
}

void LassoGame::playBanners(OutpostsModel::Opponent opponent)
{
    const auto rival =
        static_cast<lasso::Rival>(std::clamp(opponent, OutpostsModel::Easy, OutpostsModel::Hard));
    start(lasso::mode::Banners, codeOf(lasso::randomBattle(random(), rival)));
}

void LassoGame::watch()
{
    if (lasso::isBattle(session()->code()))
        replay()->open(session()->current());
}

void LassoGame::startNew(int mode)
{
    if (mode == lasso::mode::Banners)
        playBanners(lastOpponent(true));
    else
        playQuick(lastOpponent(false));
}

std::string LassoGame::deal(int mode, int level)
{
    return mode == lasso::mode::Missions ? codeOf(lasso::mission(level))
                                         : codeOf(lasso::campaignMap(level));
}

OutpostsModel::Opponent LassoGame::lastOpponent(bool inBanners)
{
    if (!session()->hasGame() || lasso::isBattle(session()->code()) != inBanners)
        return OutpostsModel::Normal;
    return inBanners
               ? static_cast<OutpostsModel::Opponent>(banners()->mission() > 0
                                                          ? lasso::Rival::Normal
                                                          : banners()->rules().scenario().rival)
               : outposts()->opponent();
}

void LassoGame::describe(const SavedGame &saved, Recap &recap) const
{
    if (lasso::isBattle(saved.code)) {
        const lasso::BannersGame played = lasso::restoreBattle(saved);
        if (played.scenario().goal == lasso::Scenario::Outscore) {
            recap.picture = pictureOfLeads(played.leads());
            recap.feat = played.tallyOf(lasso::Side::Blue).points;
            recap.against = played.tallyOf(lasso::Side::Orange).points;
        } else {
            recap.feat = 0;
        }
        recap.drawn = played.isOver() && played.winner() == lasso::Side::Neither;
        recap.stars = static_cast<int>(std::ranges::count(played.stars(), true));
        recap.seconds = static_cast<int>(played.leads().size());
        return;
    }
    const lasso::OutpostsGame played = lasso::restoreMatch(saved);
    std::vector<int> leads;
    for (const auto &[blue, orange] : played.state().history)
        leads.push_back(blue - orange);
    recap.picture = pictureOfLeads(leads);
    recap.drawn = played.isOver() && played.winner() == lasso::Side::Neither;
    recap.feat = played.state().scores[0] / lasso::ticksPerSecond;
    recap.against = played.state().scores[1] / lasso::ticksPerSecond;
    recap.stars = played.stars();
    recap.seconds = played.state().tick / lasso::ticksPerSecond;
}

} // namespace tercet
