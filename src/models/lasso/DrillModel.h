#pragma once

#include "Drill.h"
#include "Session.h"

namespace tercet {

/// The drill on screen. It is counted when its minute is up, but not saved before.
class DrillModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by UnitModel")
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    Q_PROPERTY(int score READ score NOTIFY changed FINAL)
    Q_PROPERTY(int catches READ catches NOTIFY changed FINAL)
    Q_PROPERTY(int misses READ misses NOTIFY changed FINAL)

public:
    DrillModel(Session &session, std::uint64_t seed) : m_session(session), m_seeds(seed) {}

    lasso::Drill &drill() { return *m_drill; }
    int secondsLeft() const;
    int score() const { return m_drill->score(); }
    int catches() const { return m_drill->catches(); }
    int misses() const { return m_drill->misses(); }

    void restart();
    /// Returns whether the selection was a catch.
    bool judge(const lasso::Selection &selection);
    void afterTick();

signals:
    void changed();
    void judged(bool caught);

private:
    Session &m_session;
    Random m_seeds;
    std::optional<lasso::Drill> m_drill{m_seeds};
};

} // namespace tercet
