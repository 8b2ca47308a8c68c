#pragma once

#include "DrillModel.h"
#include "Game.h"
#include "MatchModel.h"
#include "SandboxModel.h"

namespace tercet {

/// Lasso: a model for each activity, and how its maps are dealt.
class LassoGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::MatchModel *match READ match CONSTANT FINAL)
    Q_PROPERTY(tercet::DrillModel *drill READ drill CONSTANT FINAL)
    Q_PROPERTY(tercet::SandboxModel *sandbox READ sandbox CONSTANT FINAL)

public:
    explicit LassoGame(const Services &lent);

    // Made when first asked for.
    MatchModel *match() { return m_match ? &*m_match : &m_match.emplace(*session()); }
    DrillModel *drill()
    {
        return m_drill ? &*m_drill : &m_drill.emplace(*session(), *results(), random().next());
    }
    SandboxModel *sandbox()
    {
        return m_sandbox ? &*m_sandbox : &m_sandbox.emplace(random().next());
    }

    void open(int mode) override;
    Q_INVOKABLE void playQuick(tercet::MatchModel::Opponent opponent);
    /// The next map after a campaign win, else a quick match against the same opponent.
    void playAgain() override;

protected:
    std::string deal(int mode, int level) override;
    void describe(const SavedGame &saved, Recap &recap) const override;

private:
    std::optional<MatchModel> m_match;
    std::optional<DrillModel> m_drill;
    std::optional<SandboxModel> m_sandbox;
};

} // namespace tercet
