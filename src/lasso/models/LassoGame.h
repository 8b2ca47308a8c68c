#pragma once

#include "BannersModel.h"
#include "DrillModel.h"
#include "Game.h"
#include "OutpostsModel.h"
#include "ReplayModel.h"
#include "SandboxModel.h"

namespace tercet {

/// Lasso: a model for each activity, and how its maps are dealt.
class LassoGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::OutpostsModel *outposts READ outposts CONSTANT FINAL)
    Q_PROPERTY(tercet::BannersModel *banners READ banners CONSTANT FINAL)
    Q_PROPERTY(tercet::ReplayModel *replay READ replay CONSTANT FINAL)
    Q_PROPERTY(tercet::DrillModel *drill READ drill CONSTANT FINAL)
    Q_PROPERTY(tercet::SandboxModel *sandbox READ sandbox CONSTANT FINAL)

public:
    explicit LassoGame(const Services &lent);

    // Made when first asked for.
    OutpostsModel *outposts()
    {
        return m_outposts ? &*m_outposts : &m_outposts.emplace(*session());
    }
    BannersModel *banners() { return m_banners ? &*m_banners : &m_banners.emplace(*session()); }
    ReplayModel *replay() { return m_replay ? &*m_replay : &m_replay.emplace(); }
    DrillModel *drill()
    {
        return m_drill ? &*m_drill : &m_drill.emplace(*session(), *results(), random().next());
    }
    SandboxModel *sandbox()
    {
        return m_sandbox ? &*m_sandbox : &m_sandbox.emplace(random().next());
    }

    void open(int mode) override;
    Q_INVOKABLE void playQuick(tercet::OutpostsModel::Opponent opponent);
    Q_INVOKABLE void playBanners(tercet::OutpostsModel::Opponent opponent);
    /// Makes the game of Banners on screen the replay's.
    Q_INVOKABLE void watch();

protected:
    std::string deal(int mode, int level) override;
    void startNew(int mode) override;
    void describe(const SavedGame &saved, Recap &recap) const override;

private:
    /// That of the game on screen, for a rematch; else Normal.
    OutpostsModel::Opponent lastOpponent(bool inBanners);

    std::optional<OutpostsModel> m_outposts;
    std::optional<BannersModel> m_banners;
    std::optional<ReplayModel> m_replay;
    std::optional<DrillModel> m_drill;
    std::optional<SandboxModel> m_sandbox;
};

} // namespace tercet
