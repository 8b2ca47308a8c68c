#include "ReplayModel.h"

namespace tercet {

constexpr int mostLeadsCharted = 60;

ReplayModel::ReplayModel() : BattleView(UnitModel::NoOrders)
{
    begin(m_replay, true);
}

void ReplayModel::open(const SavedGame &saved)
{
    m_replay = lasso::replayOf(saved);
    m_replay.seek(m_replay.lastTick());
    const std::vector<int> all = rules().leads();
    int most = 1;
    for (const int lead : all)
        most = std::max(most, std::abs(lead));
    RowModel::Rows rows;
    const std::size_t count = std::min<std::size_t>(all.size(), mostLeadsCharted);
    for (std::size_t sample = 1; sample <= count; ++sample) {
        const qreal share = 1.0 * all[sample * all.size() / count - 1] / most;
        rows.append(QVariantList{std::max(share, 0.0), std::max(-share, 0.0)});
    }
    m_leads.setRows(rows);
    m_replay.seek(0);
    begin(m_replay, false);
    emit opened();
}

void ReplayModel::seek(int wanted)
{
    m_replay.seek(rules().scenario().firstTick
                  + std::clamp(wanted, 0, length()) * lasso::ticksPerSecond);
    begin(m_replay, units()->isPaused());
}

} // namespace tercet
