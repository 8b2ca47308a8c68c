#pragma once

#include "BannersRules.h"
#include "BannersView.h"

namespace tercet {

/// A finished game of Banners, to be watched.
class ReplayModel : public BannersView
{
    Q_OBJECT
    QML_NAMED_ELEMENT(ReplayModel)
    QML_UNCREATABLE("Owned by LassoGame")
    /// Counted from its start.
    Q_PROPERTY(int second READ second WRITE seek NOTIFY changed FINAL)
    Q_PROPERTY(int length READ length NOTIFY opened FINAL)
    /// What each side was earning every few seconds, before the act multiplied it, as shares of the
    /// most.
    Q_PROPERTY(tercet::RowModel *earnings READ earnings CONSTANT FINAL)

public:
    ReplayModel();

    /// It starts to play at once.
    void open(const SavedGame &saved);
    const lasso::BannersGame &rules() const final { return m_replay.battle(); }
    std::optional<lasso::Intent> intentOf(lasso::Side side) const final
    {
        return m_replay.intentOf(side);
    }
    int second() const { return lasso::secondsIn(rules().now() - rules().scenario().firstTick); }
    void seek(int wanted);
    int length() const
    {
        return lasso::secondsIn(m_replay.lastTick() - rules().scenario().firstTick);
    }
    RowModel *earnings() { return &m_earnings; }

signals:
    void opened();

private:
    lasso::Replay m_replay{{}, {}, 0};
    RowModel m_earnings{"blue", "orange"};
};

} // namespace tercet
