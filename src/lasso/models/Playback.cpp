#include "Playback.h"

#include <algorithm>

namespace tercet {

namespace {

constexpr int stepsBetweenTicks = 256;

} // namespace

void Playback::begin(lasso::Scene &scene)
{
    m_scene = &scene;
    m_ticksDue = 0;
    m_previousKinds.assign(scene.units().kinds.size(), lasso::Kind::Gone);
    m_shown.assign(scene.units().positions.begin(), scene.units().positions.end());
    m_previous = m_shown;
}

void Playback::advance(qreal seconds, const std::function<void()> &afterTick)
{
    const lasso::Units units = m_scene->units();
    m_ticksDue += seconds * lasso::ticksPerSecond;
    for (; m_ticksDue >= 1 && !m_scene->isAtRest(); m_ticksDue -= 1) {
        std::ranges::copy(units.positions, m_previous.begin());
        std::ranges::copy(units.kinds, m_previousKinds.begin());
        m_scene->tick();
        afterTick();
    }
    const auto steps =
        m_scene->isAtRest() ? stepsBetweenTicks : static_cast<int>(m_ticksDue * stepsBetweenTicks);
    if (m_scene->isAtRest())
        m_ticksDue = 0;
    for (int unit = 0; unit < units.count(); ++unit) {
        const bool isNew = m_previousKinds[unit] == lasso::Kind::Gone;
        m_shown[unit] =
            isNew ? units.positions[unit]
                  : lasso::along(m_previous[unit], units.positions[unit], steps, stepsBetweenTicks);
    }
}

} // namespace tercet
