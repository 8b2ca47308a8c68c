#include "MatchModel.h"

#include "MatchRecord.h"

using namespace Qt::StringLiterals;

namespace tercet {

using lasso::ticksPerSecond;

namespace {

// Under two seconds, even at half speed.
constexpr int ticksBetweenSaves = 20;
constexpr int ticksBetweenRefreshes = 3;

} // namespace

MatchModel::MatchModel(Session &session, std::uint64_t seed) : m_session(session), m_random(seed)
{
    connect(&session, &Session::switched, this, &MatchModel::load);
    load();
}

int MatchModel::secondsLeft() const
{
    return std::max(lasso::matchTicks - match().state().tick + ticksPerSecond - 1, 0)
           / ticksPerSecond;
}

QList<int> MatchModel::scores() const
{
    return {match().state().scores[0] / ticksPerSecond, match().state().scores[1] / ticksPerSecond};
}

QVariantList MatchModel::history() const
{
    QVariantList samples;
    for (const auto &[blue, orange] : match().state().history)
        samples.append(QPointF(blue, orange));
    return samples;
}

void MatchModel::open(const QString &mode)
{
    if (m_session.open(mode))
        return;
    const bool campaignGoesOn =
        m_session.nextLevel() <= lasso::campaignLength && m_session.mode() != u"quick";
    if (mode == u"campaign" || (mode != u"quick" && mode != u"classic" && campaignGoesOn))
        playLevel(m_session.nextLevel());
    else
        playQuick(m_session.mode() == u"quick" ? opponent()
                                               : static_cast<int>(lasso::Opponent::Normal));
}

void MatchModel::playLevel(int level)
{
    level = std::clamp(level, 1, lasso::campaignLength);
    if (!m_session.resumeLevel(level))
        play(lasso::campaignMap(level), u"campaign"_s, level);
}

void MatchModel::playQuick(int level)
{
    const auto wanted = std::clamp(static_cast<lasso::Opponent>(level), lasso::Opponent::Easy,
                                   lasso::Opponent::Hard);
    play(lasso::randomMap(m_random, wanted), u"quick"_s, 0);
}

void MatchModel::newGame()
{
    if (m_session.leadsToNextLevel())
        playLevel(m_session.level() + 1);
    else if (!m_session.returnToFreeGame())
        playQuick(opponent());
}

void MatchModel::giveUp()
{
    m_skirmish->giveUp();
    afterTick();
}

void MatchModel::afterOrder()
{
    save();
    refresh();
}

void MatchModel::afterTick()
{
    if (match().isOver() || match().state().tick % ticksBetweenSaves == 0)
        save();
    if (match().isOver() || match().state().tick % ticksBetweenRefreshes == 0)
        refresh();
}

void MatchModel::save()
{
    const lasso::MatchState &state = match().state();
    if (!m_session.hasGame() || m_session.isFinished()
        || (state.tick == 0 && state.orders == 0 && !state.gaveUp))
        return;
    if (!match().isOver()) {
        m_session.recordPlay(files::recordOf(match()), state.orders);
        return;
    }
    constexpr std::array outcomes{Outcome::Won, Outcome::Lost, Outcome::Drawn};
    constexpr std::array kinds{"idle", "easy", "normal", "hard"};
    m_session.recordEnd(files::recordOf(match()), {.kind = kinds.at(opponent()),
                                                   .outcome = outcomes.at(winner()),
                                                   .moves = state.orders,
                                                   .seconds = state.tick / ticksPerSecond,
                                                   .score = scores().constFirst(),
                                                   .stars = stars()});
}

void MatchModel::play(const lasso::Map &map, const QString &mode, int level)
{
    m_session.start(
        {.mode = mode, .code = QString::fromStdString(lasso::codeOf(map)), .level = level});
}

void MatchModel::load()
{
    m_skirmish.emplace(m_session.hasGame() ? files::restoreMatch(m_session.current())
                                           : lasso::Match(lasso::campaignMap(1)));
    emit loaded();
    refresh();
}

void MatchModel::refresh()
{
    std::vector<int> incoming(match().outpostCount());
    for (int unit = 0; unit < lasso::mostUnits; unit += 2) {
        const lasso::Duty duty = match().state().duties[unit];
        incoming[duty.outpost] += match().isAlive(unit) && duty.slot < 0 ? 1 : 0;
    }
    m_outposts.clear();
    for (int index = 0; index < match().outpostCount(); ++index) {
        const lasso::Outpost &outpost = match().state().outposts[index];
        const bool isHeld = outpost.owner != lasso::Side::Neither;
        m_outposts.append(QVariantMap{
            {u"centre"_s, QPointF(match().centreOf(index).x, match().centreOf(index).y)},
            {u"owner"_s, static_cast<int>(outpost.owner)},
            {u"count"_s, isHeld ? match().guardCount(index) : outpost.cost},
            {u"incoming"_s, incoming[index]},
            {u"slowed"_s, isHeld && match().guardCount(index) < lasso::guardsForFullRate}});
    }
    emit changed();
}

} // namespace tercet
