#include "UnitModel.h"

#include <algorithm>

namespace tercet {

namespace {

static_assert(UnitModel::Remove == static_cast<int>(lasso::Combine::Remove));

struct DevicePixels
{
    int deadZone;
    int slack;
};

constexpr DevicePixels mousePixels{6, 3};
constexpr DevicePixels fingerPixels{12, 16};
// After a stall, the world slows down rather than leaps.
constexpr qreal longestFrameSeconds = 0.25;
constexpr qreal closestUnitRadius = 8;

} // namespace

UnitModel::UnitModel(Session &session, std::uint64_t seed)
    : m_session(session),
      m_random(seed),
      m_match(session, m_random.next()),
      m_drill(session, m_random.next())
{
    m_camera.setMayTurn(true);
    connect(&m_camera, &Camera::viewSizeChanged, this, [this] {
        abandon();
        if (m_activity == Sandbox && m_untouched)
            scatter(unitCount());
    });
    connect(&m_match, &MatchModel::loaded, this, &UnitModel::showMatch);
    showMatch();
}

UnitModel::~UnitModel()
{
    if (m_activity == Skirmish && isRunning())
        m_match.save();
}

QPointF UnitModel::viewPosition(int unit) const
{
    return toView(shown().positions[unit]);
}

void UnitModel::setPaused(bool paused)
{
    if (m_activity == Sandbox || paused == m_paused)
        return;
    // Frozen units would be too easy a catch.
    if (paused && m_activity == Drill)
        abandon();
    m_paused = paused;
    m_untouched = false;
    if (paused && m_activity == Skirmish)
        m_match.save();
    emit unitsChanged();
}

void UnitModel::setSpeed(qreal speed)
{
    m_speed = std::clamp(speed, 0.5, 2.0);
    emit unitsChanged();
}

QRectF UnitModel::opponentsFrame()
{
    const bool isPlaying = m_activity == Skirmish && !m_playback.scene().isAtRest();
    return toView(isPlaying ? m_match.skirmish().opponentsFrame() : std::nullopt);
}

QRectF UnitModel::frame() const
{
    return toView(m_gesture ? m_gesture->frame() : std::nullopt);
}

void UnitModel::open(const QString &mode)
{
    if (mode == u"sandbox") {
        if (m_activity != Sandbox)
            newSandbox();
    } else if (mode == u"drill") {
        m_drill.restart();
        begin(Drill, m_drill.drill());
    } else {
        m_match.open(mode);
        showMatch();
    }
}

void UnitModel::playLevel(int level)
{
    m_match.playLevel(level);
    showMatch();
}

void UnitModel::showMatch()
{
    begin(Skirmish, m_match.skirmish());
}

void UnitModel::newSandbox(int units)
{
    m_random = Random(m_random.next());
    scatter(std::clamp(units, 1, lasso::mostSandboxUnits));
}

void UnitModel::press(QPointF point, Device device, Combine combine)
{
    // A drill has nowhere to send units, so a finger selects as a mouse does.
    const DevicePixels pixels = device == Finger ? fingerPixels : mousePixels;
    const lasso::Pointer pointer{device == Finger && m_activity != Drill,
                                 qRound(pixels.deadZone / m_camera.scale()),
                                 qRound(pixels.slack / m_camera.scale())};
    if (m_activity == Drill)
        setPaused(false);
    m_untouched = m_untouched && m_activity == Skirmish;
    m_gesture.emplace(pointer, toField(point), shown(), m_selection,
                      static_cast<lasso::Combine>(combine));
    emit gestureChanged();
    emit unitsChanged();
}

void UnitModel::dragTo(QPointF point)
{
    if (!m_gesture)
        return;
    const QSizeF view = m_camera.viewSize();
    m_gesture->dragTo(toField({std::clamp<qreal>(point.x(), 0, view.width()),
                               std::clamp<qreal>(point.y(), 0, view.height())}));
    m_gesture->select(shown(), m_selection);
    emit gestureChanged();
    emit unitsChanged();
}

void UnitModel::release()
{
    if (!m_gesture)
        return;
    const std::optional<lasso::Point> target = m_gesture->release(m_selection);
    abandon();
    if (target)
        send(*target);
    if (m_activity == Drill && m_drill.judge(m_selection))
        m_selection.clear();
    emit unitsChanged();
}

void UnitModel::abandon()
{
    if (!m_gesture)
        return;
    m_gesture.reset();
    emit gestureChanged();
}

void UnitModel::sendTo(QPointF point)
{
    send(toField(point));
}

void UnitModel::selectAll()
{
    abandon();
    m_untouched = m_untouched && m_activity != Sandbox;
    m_selection.selectAll(shown());
    emit unitsChanged();
}

void UnitModel::clearSelection()
{
    abandon();
    m_selection.clear();
    emit unitsChanged();
}

void UnitModel::selectGuards(QPointF point, int kept, Combine combine)
{
    const lasso::Match &rules = m_match.skirmish().match();
    const std::optional<int> outpost = rules.outpostAt(toField(point));
    if (m_activity != Skirmish || !outpost
        || rules.state().outposts[*outpost].owner != lasso::Side::Blue)
        return;
    abandon();
    if (combine == Replace)
        m_selection.clear();
    for (const int guard : rules.guardsOf(*outpost)) {
        if (kept-- <= 0)
            m_selection.set(guard, combine != Remove);
    }
    emit unitsChanged();
}

void UnitModel::selectSpareGuards(QPointF point, Combine combine)
{
    const lasso::Match &rules = m_match.skirmish().match();
    const std::optional<int> outpost = rules.outpostAt(toField(point));
    const bool canSpare = outpost && rules.guardCount(*outpost) > lasso::guardsForFullRate;
    selectGuards(point, canSpare ? lasso::guardsForFullRate : 0, combine);
}

void UnitModel::storeGroup(int group)
{
    if (group >= 1 && group <= std::ssize(m_groups))
        m_groups.at(group - 1) = m_selection;
}

void UnitModel::recallGroup(int group)
{
    if (group < 1 || group > std::ssize(m_groups) || m_groups.at(group - 1).count() == 0)
        return;
    abandon();
    m_selection = m_groups.at(group - 1);
    emit unitsChanged();
}

void UnitModel::advance(qreal seconds)
{
    if (m_paused)
        return;
    m_playback.advance(std::min(seconds, longestFrameSeconds)
                           * (m_activity == Skirmish ? m_speed : 1),
                       [this] { afterTick(); });
    if (m_gesture)
        m_gesture->select(shown(), m_selection);
    emit unitsChanged();
}

void UnitModel::begin(Activity activity, lasso::Scene &scene)
{
    m_gesture.reset();
    m_activity = activity;
    m_playback.begin(scene);
    m_selection = lasso::Selection(unitCount());
    m_groups.fill(lasso::Selection());
    m_sparks.clear();
    m_paused = activity != Sandbox;
    m_untouched = activity != Skirmish || m_session.isUntouched();
    m_camera.setClosestScale(activity == Sandbox && unitCount() > lasso::sandboxUnits
                                 ? closestUnitRadius / lasso::unitRadius
                                 : 0);
    m_camera.setContentSize(QSizeF(scene.field().width, scene.field().height));
    emit began();
    emit gestureChanged();
    emit unitsChanged();
}

void UnitModel::scatter(int units)
{
    const QSize view = m_camera.viewSize().toSize();
    begin(Sandbox,
          m_world.emplace(lasso::fieldFor(units, {view.width(), view.height()}), units, m_random));
}

void UnitModel::send(lasso::Point target)
{
    const auto destination =
        selectedCount() > 0 ? m_playback.scene().send(m_selection.units(), target) : std::nullopt;
    if (!destination) {
        if (m_activity == Skirmish && selectedCount() > 0 && !m_session.isFinished())
            emit misdirected();
        return;
    }
    if (m_activity == Skirmish)
        m_match.afterOrder();
    if (m_untouched)
        setPaused(false);
    emit sent(toView(*destination));
    emit unitsChanged();
}

void UnitModel::afterTick()
{
    if (m_activity == Drill)
        m_drill.afterTick();
    if (m_activity != Skirmish)
        return;
    m_selection.dropTheDead(shown());
    for (lasso::Selection &group : m_groups)
        group.dropTheDead(shown());
    if (m_gesture)
        m_gesture->dropTheDead(shown());

    for (Spark &spark : m_sparks)
        ++spark.age;
    for (const lasso::Point clash : m_match.skirmish().match().clashes())
        m_sparks.push_back({clash});
    std::erase_if(m_sparks, [over = m_playback.scene().isAtRest()](const Spark &spark) {
        return over || spark.age >= sparkTicks;
    });
    m_match.afterTick();
}

lasso::Point UnitModel::toField(QPointF point) const
{
    const QPoint mapped = m_camera.toContent(point).toPoint();
    return {mapped.x(), mapped.y()};
}

QPointF UnitModel::toView(lasso::Point point) const
{
    return m_camera.toView(QPointF(point.x, point.y));
}

QRectF UnitModel::toView(std::optional<lasso::Frame> corners) const
{
    return corners ? QRectF(toView(corners->anchor), toView(corners->corner)).normalized()
                   : QRectF();
}

} // namespace tercet
