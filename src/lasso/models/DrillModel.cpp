#include "DrillModel.h"

#include "LassoFormat.h"

namespace tercet {

DrillModel::DrillModel(Session &session, const Results &results, std::uint64_t seed)
    : m_session(session), m_results(results), m_seeds(seed)
{
    connect(&m_units, &UnitModel::touched, this, [this] { m_units.setPaused(false); });
    // Frozen units would be too easy a catch.
    connect(&m_units, &UnitModel::pausedChanged, &m_units, &UnitModel::abandon);
    connect(&m_units, &UnitModel::released, this, &DrillModel::judge);
    connect(&m_units, &UnitModel::ticked, this, &DrillModel::afterTick);
    restart();
}

int DrillModel::bestScore() const
{
    const auto &bests = m_results.statistics().bestByKind;
    return bests.contains("drill") ? bests.at("drill").score : 0;
}

void DrillModel::restart()
{
    m_units.begin(m_drill.emplace(Random(m_seeds.next())), true);
    emit changed();
}

void DrillModel::judge()
{
    const int missesBefore = misses();
    const bool caught = m_drill->judge(m_units.selection());
    if (caught)
        m_units.clearSelection();
    if (caught || misses() > missesBefore) {
        emit changed();
        emit judged(caught);
    }
}

void DrillModel::afterTick()
{
    if (m_drill->isAtRest()) {
        m_session.recordUnsaved(lasso::mode::Drill,
                                {.kind = "drill",
                                 .outcome = catches() > 0 ? Outcome::Won : Outcome::Lost,
                                 .moves = catches(),
                                 .seconds = lasso::secondsIn(lasso::Drill::ticks),
                                 .score = score()});
    }
    if (m_drill->ticksLeft() % lasso::ticksPerSecond == 0)
        emit changed();
}

} // namespace tercet
