#include "SandboxModel.h"

namespace tercet {

constexpr qreal closestUnitRadius = 8;

SandboxModel::SandboxModel(std::uint64_t seed) : m_random(seed)
{
    connect(&m_units, &UnitModel::touched, this, [this] { m_untouched = false; });
    connect(m_units.camera(), &Camera::viewSizeChanged, this, [this] {
        if (m_untouched)
            layOut(m_units.unitCount());
    });
    scatter(lasso::sandboxUnits);
}

void SandboxModel::scatter(int count)
{
    m_random = Random(m_random.next());
    m_untouched = true;
    layOut(std::clamp(count, 1, lasso::mostSandboxUnits));
}

void SandboxModel::layOut(int count)
{
    Camera &camera = *m_units.camera();
    const QSize view = camera.viewSize().toSize();
    m_world.emplace(lasso::fieldFor(count, {view.width(), view.height()}), count, m_random);
    m_units.begin(*m_world, false);
    camera.setClosestScale(count > lasso::sandboxUnits ? closestUnitRadius / lasso::unitRadius : 0);
}

} // namespace tercet
