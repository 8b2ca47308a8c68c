#include "DrillModel.h"

namespace tercet {

using lasso::ticksPerSecond;

int DrillModel::secondsLeft() const
{
    return (m_drill->ticksLeft() + ticksPerSecond - 1) / ticksPerSecond;
}

void DrillModel::restart()
{
    m_drill.emplace(Random(m_seeds.next()));
    emit changed();
}

bool DrillModel::judge(const lasso::Selection &selection)
{
    const int missesBefore = misses();
    const bool caught = m_drill->judge(selection);
    if (caught || misses() > missesBefore) {
        emit changed();
        emit judged(caught);
    }
    return caught;
}

void DrillModel::afterTick()
{
    if (m_drill->isAtRest()) {
        m_session.recordUnsaved({.mode = "drill",
                                 .kind = "drill",
                                 .outcome = catches() > 0 ? Outcome::Won : Outcome::Lost,
                                 .moves = catches(),
                                 .seconds = lasso::Drill::ticks / ticksPerSecond,
                                 .score = score()});
    }
    if (m_drill->ticksLeft() % ticksPerSecond == 0)
        emit changed();
}

} // namespace tercet
