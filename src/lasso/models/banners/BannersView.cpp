#include "BannersView.h"

namespace tercet {

using lasso::Side;

static_assert(BannersView::Dart == static_cast<int>(lasso::Arm::Dart));

constexpr int ticksBetweenViews = 3;
constexpr int ticksBetweenKnells = 10;

BannersView::BannersView(UnitModel::OrderStyle orderStyle) : m_units(orderStyle)
{
    connect(&m_units, &UnitModel::ticked, this, &BannersView::afterTick);
    connect(&m_units, &UnitModel::unitsChanged, this, &BannersView::moved);
    connect(m_units.camera(), &Camera::moved, this, [this] {
        refresh();
        emit placed();
        emit moved();
    });
}

QList<QPointF> BannersView::landmarks() const
{
    QList<QPointF> points{m_units.toView(homeOf(Side::Blue)), m_units.toView(homeOf(Side::Orange))};
    if (rules().scenario().goal == lasso::Scenario::Escort)
        points.append(m_units.toView(rules().scenario().destination));
    return points;
}

QList<int> BannersView::scores() const
{
    return {rules().tallyOf(Side::Blue).points, rules().tallyOf(Side::Orange).points};
}

void BannersView::begin(lasso::Scene &scene, bool paused)
{
    m_hits.clear();
    m_units.begin(scene, paused);
    refresh();
    emit placed();
}

void BannersView::refresh()
{
    RowModel::Rows rows;
    for (const lasso::Banner &banner : rules().banners()) {
        rows.append(QVariantList{m_units.toView(banner.centre), static_cast<int>(banner.seat),
                                 static_cast<int>(banner.owner), static_cast<int>(banner.taker),
                                 1.0 * banner.taking / lasso::ticksToCapture, banner.seated,
                                 banner.pay() * act()});
    }
    m_banners.setRows(rows);
    emit changed();
}

QRectF BannersView::areaOf(lasso::Frame frame) const
{
    constexpr int room = lasso::tenths(17);
    return m_units.toView(lasso::Frame{{frame.anchor.x - room, frame.anchor.y - room},
                                       {frame.corner.x + room, frame.corner.y + room}});
}

void BannersView::afterTick()
{
    const lasso::Armies &armies = rules().armies();
    std::vector<lasso::Point> fallen;
    for (const int unit : armies.fallen())
        fallen.push_back(armies.positionOf(unit));
    m_units.bury(fallen);
    for (Hit &hit : m_hits)
        ++hit.age;
    for (const auto [from, to, isCounter] : armies.blows())
        m_hits.push_back({armies.positionOf(from), armies.positionOf(to), lasso::sideOf(from),
                          armies[from].arm == lasso::Arm::Bow, isCounter});
    std::erase_if(m_hits, [over = !m_units.isRunning()](const Hit &hit) {
        return over || hit.age >= hitTicks;
    });
    if (!m_units.isRunning() || rules().now() % ticksBetweenViews == 0)
        refresh();
    if (rules().now() % lasso::ticksPerSecond == 0)
        emit paid();
    m_anyFell = m_anyFell || !fallen.empty();
    if (rules().now() % ticksBetweenKnells == 0 && std::exchange(m_anyFell, false))
        emit unitsFell();
    if (rules().now() % lasso::ticksPerAct == 0 && isScored() && !rules().isOver())
        emit actBegan();
}

QRectF BannersView::frameOf(Side side) const
{
    const std::optional<lasso::Intent> intent = intentOf(side);
    return intent ? areaOf(intent->frame) : QRectF();
}

} // namespace tercet
