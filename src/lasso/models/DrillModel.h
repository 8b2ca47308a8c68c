#pragma once

#include "Drill.h"
#include "Game.h"
#include "UnitModel.h"

namespace tercet {

/// A drill. It waits for the first press, is counted when its minute is up, and is never saved.
class DrillModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by LassoGame")
    Q_PROPERTY(tercet::UnitModel *units READ units CONSTANT FINAL)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    Q_PROPERTY(int score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int bestScore READ bestScore NOTIFY changed FINAL)
    Q_PROPERTY(int catches READ catches NOTIFY changed FINAL)
    Q_PROPERTY(int misses READ misses NOTIFY changed FINAL)

public:
    DrillModel(Game &game, std::uint64_t seed);

    UnitModel *units() { return &m_units; }
    int secondsLeft() const { return lasso::secondsIn(m_drill->ticksLeft()); }
    int score() const { return m_drill->score(); }
    int bestScore() const;
    int catches() const { return m_drill->catches(); }
    int misses() const { return m_drill->misses(); }

    Q_INVOKABLE void restart();

signals:
    void changed();
    void judged(bool caught);

private:
    void judge();
    void afterTick();

    Game &m_game;
    Random m_seeds;
    std::optional<lasso::Drill> m_drill;
    UnitModel m_units{UnitModel::NoOrders};
};

} // namespace tercet
