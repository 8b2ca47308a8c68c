#include "UnitModel.h"

#include <algorithm>

namespace tercet {

namespace {

struct DevicePixels
{
    int deadZone;
    int slack;
};

constexpr DevicePixels mousePixels{6, 3};
constexpr DevicePixels fingerPixels{12, 16};
// After a stall, the world slows down rather than leaps.
constexpr qreal longestFrameSeconds = 0.25;
constexpr int stepsBetweenTicks = 256;

} // namespace

UnitModel::UnitModel(std::uint64_t seed, QObject *parent)
    : QObject(parent), m_random(seed), m_world({}, 0, m_random)
{
    m_camera.setMayTurn(true);
    connect(&m_camera, &Camera::viewSizeChanged, this, [this] {
        abandon();
        if (m_untouched)
            scatter(unitCount());
    });
    newSandbox();
}

QPointF UnitModel::viewPosition(int unit) const
{
    return toView(m_shown[unit]);
}

QRectF UnitModel::frame() const
{
    if (!isDragging())
        return {};
    const lasso::Frame corners = *m_gesture->frame();
    return QRectF(toView(corners.anchor), toView(corners.corner)).normalized();
}

void UnitModel::newSandbox(int units)
{
    abandon();
    m_random = Random(m_random.next());
    m_untouched = true;
    scatter(units);
}

void UnitModel::press(QPointF point, Device device)
{
    const DevicePixels pixels = device == Finger ? fingerPixels : mousePixels;
    const lasso::Pointer pointer{device == Finger, qRound(pixels.deadZone / m_camera.scale()),
                                 qRound(pixels.slack / m_camera.scale())};
    m_untouched = false;
    m_gesture.emplace(pointer, toField(point), m_shown, m_selection);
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
    m_gesture->select(m_shown, m_selection);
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
    m_untouched = false;
    m_selection.selectAll();
    emit unitsChanged();
}

void UnitModel::clearSelection()
{
    abandon();
    m_selection.clear();
    emit unitsChanged();
}

void UnitModel::advance(qreal seconds)
{
    m_ticksDue += std::min(seconds, longestFrameSeconds) * lasso::ticksPerSecond;
    for (; m_ticksDue >= 1; m_ticksDue -= 1) {
        m_previous = m_world.positions();
        m_world.tick();
    }
    const auto steps = static_cast<int>(m_ticksDue * stepsBetweenTicks);
    std::ranges::transform(m_previous, m_world.positions(), m_shown.begin(),
                           [steps](lasso::Point from, lasso::Point to) {
                               return lasso::along(from, to, steps, stepsBetweenTicks);
                           });
    if (m_gesture)
        m_gesture->select(m_shown, m_selection);
    emit unitsChanged();
}

void UnitModel::scatter(int units)
{
    const QSize view = m_camera.viewSize().toSize();
    const lasso::Size field = lasso::fieldFor(units, {view.width(), view.height()});
    m_world = lasso::World(field, units, m_random);
    m_selection = lasso::Selection(units);
    m_shown = m_previous = m_world.positions();
    m_camera.setContentSize(QSizeF(field.width, field.height));
    emit unitsChanged();
}

void UnitModel::send(lasso::Point target)
{
    if (selectedCount() == 0)
        return;
    m_world.send(m_selection.units(), target);
    emit sent(toView(target));
    emit unitsChanged();
}

lasso::Point UnitModel::toField(QPointF point) const
{
    const QPoint mapped = m_camera.toContent(point).toPoint();
    return {mapped.x(), mapped.y()};
}

QPointF UnitModel::toView(lasso::Point point) const
{
    return m_camera.contentToView().map(QPointF(point.x, point.y));
}

} // namespace tercet
