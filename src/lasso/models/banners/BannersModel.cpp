#include "BannersModel.h"

namespace tercet {

using lasso::Side;

static_assert(BannersModel::Lead == static_cast<int>(lasso::StarGoal::Lead));

// As many as the player has units, so that a screen reader's items stay as squads change.
constexpr int rankRows = 24;
// The rival's list starts shorter, since each row costs an item when the page opens, and only
// grows.
constexpr int rivalRankRows = 12;

BannersModel::BannersModel(Session &session) : BannersView(UnitModel::Banners), m_session(session)
{
    connect(&session, &Session::switched, this, &BannersModel::load);
    connect(units(), &UnitModel::sent, this, &BannersModel::afterOrder);
    connect(units(), &UnitModel::groupsChanged, this, &BannersModel::save);
    connect(units(), &UnitModel::pausedChanged, this, &BannersModel::save);
    connect(units(), &UnitModel::pausedChanged, this, &BannersModel::listRanks);
    connect(units(), &UnitModel::ticked, this, [this] {
        if (rules().isOver()
            || rules().now() % lasso::ticksPerSecond == lasso::ticksPerSecond / 2) {
            listRanks();
            save();
        }
    });
    connect(this, &BannersView::placed, this, &BannersModel::listRanks);
    load();
}

std::optional<lasso::Intent> BannersModel::intentOf(Side side) const
{
    return side == Side::Orange && !rules().isOver() ? m_scene.rivalsIntent() : std::nullopt;
}

QList<int> BannersModel::tally() const
{
    QList<int> counts(lasso::allArms.size());
    for (const int unit : units()->selection().units())
        ++counts[static_cast<int>(rules().armies()[unit].arm)];
    return counts;
}

int BannersModel::ordersLeft() const
{
    const int most = rules().scenario().mostOrders;
    return most > 0 ? most - rules().tallyOf(Side::Blue).orders : -1;
}

QList<int> BannersModel::unsentKinds() const
{
    const lasso::Armies &armies = rules().armies();
    QList<int> kinds;
    for (const lasso::Banner &banner : rules().banners()) {
        const auto fits = [&](int unit) {
            return armies[unit].goal == banner.centre && armies[unit].arm == banner.seat;
        };
        if (std::ssize(armies.those(Side::Blue, fits)) < lasso::seatCount)
            kinds.append(static_cast<int>(banner.seat));
    }
    return kinds;
}

int BannersModel::idleAtHome() const
{
    const lasso::Armies &armies = rules().armies();
    const auto isAtHome = [&](int unit) { return armies[unit].goal == homeOf(Side::Blue); };
    return static_cast<int>(armies.those(Side::Blue, isAtHome).size());
}

int BannersModel::outmatched() const
{
    const std::optional<lasso::Arm> arm = lasso::outmatchedArm(rules());
    return arm ? static_cast<int>(*arm) : -1;
}

BannersModel::Ending BannersModel::ending() const
{
    if (!rules().isOver())
        return GoesOn;
    if (rules().winner() != Side::Orange)
        return rules().winner() == Side::Blue ? Won : Drawn;
    if (rules().gaveUp())
        return GaveUp;
    if (secondsLeft() == 0)
        return isScored() ? Outscored : OutOfTime;
    return rules().hasLostABanner() ? BannerLost : TooFewLeft;
}

QList<bool> BannersModel::stars() const
{
    const std::array<bool, 3> earned = rules().stars();
    return {earned[0], earned[1], earned[2]};
}

QList<int> BannersModel::starGoals() const
{
    const auto &[second, third] = rules().scenario().starGoals;
    return {second.measure, second.limit, third.measure, third.limit};
}

void BannersModel::selectRank(int rank)
{
    if (rank < 0 || rank >= std::ssize(m_rankUnits))
        return;
    std::vector<int> chosen = m_rankUnits[rank];
    std::erase_if(chosen, [this](int unit) { return !rules().armies().isAlive(unit); });
    units()->select(chosen, UnitModel::Replace);
}

void BannersModel::keepThree()
{
    std::vector<int> chosen = units()->selection().units();
    chosen.resize(std::min<std::size_t>(chosen.size(), lasso::seatCount));
    units()->select(chosen, UnitModel::Replace);
}

void BannersModel::giveUp()
{
    m_scene.giveUp();
    refresh();
    save();
    emit units()->unitsChanged();
}

QList<int> BannersModel::ofBoth(int lasso::Tally::*figure) const
{
    return {rules().tallyOf(Side::Blue).*figure, rules().tallyOf(Side::Orange).*figure};
}

void BannersModel::load()
{
    m_isLoading = true;
    if (m_session.hasGame())
        m_scene = lasso::BannersScene(lasso::restoreBanners(m_session.current()));
    begin(m_scene, true);
    units()->setGroups(m_session.current().options[u"groups"]);
    units()->camera()->zoomOut();
    m_isLoading = false;
    // A record from a damaged backup may not know that it is over.
    if (rules().isOver())
        save();
}

void BannersModel::afterOrder()
{
    // A new game waits for the first order, unless its orders are few enough to be planned.
    if (m_session.isUntouched() && ordersLeft() < 0)
        units()->setPaused(false);
    refresh();
    listRanks();
    save();
}

void BannersModel::listRanks()
{
    m_rankUnits = rules().armies().ranksOf(Side::Blue);
    m_ranks.setRows(rowsOf(m_rankUnits, rankRows));
    m_rivalRanks.setRows(rowsOf(rules().armies().ranksOf(Side::Orange),
                                std::max(rivalRankRows, m_rivalRanks.rowCount())));
}

RowModel::Rows BannersModel::rowsOf(const Ranks &listed, qsizetype atLeast) const
{
    const lasso::Armies &armies = rules().armies();
    RowModel::Rows rows;
    for (const std::vector<int> &rank : listed) {
        const auto &first = armies[rank.front()];
        rows.append(QVariantList{areaOf(armies.frameRound(rank)), static_cast<int>(first.arm),
                                 static_cast<int>(rank.size()),
                                 rules().bannerAt(first.goal).value_or(-1)});
    }
    rows.resize(std::max(rows.size(), atLeast), {QRectF(), 0, 0, -1});
    return rows;
}

void BannersModel::save()
{
    if (m_isLoading)
        return;
    m_session.keepOption(QStringLiteral("groups"), units()->groups());
    const lasso::Tally &own = rules().tallyOf(Side::Blue);
    const int ticks = rules().now() - rules().scenario().firstTick;
    if (m_session.isFinished() || (ticks == 0 && own.orders == 0 && !rules().isOver()))
        return;
    if (!rules().isOver()) {
        m_session.recordPlay(recordOf(rules()), own.orders);
        return;
    }
    constexpr std::array outcomes{Outcome::Won, Outcome::Lost, Outcome::Drawn};
    m_session.recordEnd(recordOf(rules()), {.outcome = outcomes.at(indexOf(rules().winner())),
                                            .moves = own.orders,
                                            .seconds = ticks / lasso::ticksPerSecond,
                                            .score = own.points,
                                            .stars = static_cast<int>(stars().count(true))});
}

} // namespace tercet
