#include "ReplayModel.h"

namespace tercet {

constexpr int mostSamplesCharted = 60;

ReplayModel::ReplayModel() : BannersView(UnitModel::NoOrders)
{
    begin(m_replay, true);
}

void ReplayModel::open(const SavedGame &saved)
{
    m_replay = lasso::replayOf(saved);
    const int first = rules().scenario().firstTick;
    const int count = std::min(length(), mostSamplesCharted);
    std::vector<std::array<qreal, 2>> samples;
    qreal most = 1;
    for (int sample = 1; sample <= count; ++sample) {
        m_replay.seek(first + sample * (m_replay.lastTick() - first) / count);
        std::array<qreal, 2> &pay = samples.emplace_back();
        for (const lasso::Banner &banner : rules().banners()) {
            if (banner.isManned)
                most = std::max(most, pay.at(indexOf(banner.owner)) += banner.pay());
        }
    }
    RowModel::Rows rows;
    for (const auto &[blue, orange] : samples)
        rows.append(QVariantList{blue / most, orange / most});
    m_earnings.setRows(rows);
    m_replay.seek(0);
    begin(m_replay, false);
    units()->camera()->zoomOut();
    emit opened();
}

void ReplayModel::seek(int wanted)
{
    m_replay.seek(rules().scenario().firstTick
                  + std::clamp(wanted, 0, length()) * lasso::ticksPerSecond);
    begin(m_replay, units()->isPaused());
}

} // namespace tercet
