#pragma once

#include "BannersRules.h"
#include "BannersScene.h"
#include "BannersView.h"
#include "Counsel.h"
#include "Missions.h"
#include "Session.h"

namespace tercet {

/// The session's game of Banners: it is shown paused, and saved and counted as it goes.
class BannersModel : public BannersView
{
    Q_OBJECT
    QML_NAMED_ELEMENT(BannersModel)
    QML_UNCREATABLE("Owned by LassoGame")
    /// The player's units of one kind in one squad, a row each, for the keyboard and screen
    /// readers. Rows past the last have a count of 0. `banner` is -1 where the squad is bound for
    /// none.
    Q_PROPERTY(tercet::RowModel *ranks READ ranks CONSTANT FINAL)
    Q_PROPERTY(tercet::RowModel *rivalRanks READ rivalRanks CONSTANT FINAL)
    /// How many of each kind are selected.
    Q_PROPERTY(QList<int> tally READ tally NOTIFY moved FINAL)
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    /// The first mission leads the player through each step, and shows nothing else.
    Q_PROPERTY(bool isTutorial READ isTutorial NOTIFY changed FINAL)
    /// Which kind beats which has come to matter.
    Q_PROPERTY(bool showsCounters READ showsCounters NOTIFY changed FINAL)
    Q_PROPERTY(int mission READ mission NOTIFY changed FINAL)
    /// -1 where there is no limit.
    Q_PROPERTY(int ordersLeft READ ordersLeft NOTIFY changed FINAL)
    /// The seats' kinds, of the banners that too few of that kind are bound for.
    Q_PROPERTY(QList<int> unsentKinds READ unsentKinds NOTIFY changed FINAL)
    /// A kind of the player's that is bound for a banner where it is prey, else -1.
    Q_PROPERTY(int outmatched READ outmatched NOTIFY changed FINAL)
    /// Those at banners with no enemy near, beyond the seats that they fill.
    Q_PROPERTY(int spare READ spare NOTIFY changed FINAL)
    Q_PROPERTY(int secondsPlayed READ secondsPlayed NOTIFY changed FINAL)
    Q_PROPERTY(int idleAtHome READ idleAtHome NOTIFY changed FINAL)
    Q_PROPERTY(Ending ending READ ending NOTIFY changed FINAL)
    Q_PROPERTY(QList<bool> stars READ stars NOTIFY changed FINAL)
    /// For the second star and the third: a Measure, and its limit.
    Q_PROPERTY(QList<int> starGoals READ starGoals NOTIFY changed FINAL)
    /// Blue's, then orange's.
    Q_PROPERTY(QList<int> seatPoints READ seatPoints NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> fallen READ fallen NOTIFY changed FINAL)

public:
    enum Ending { GoesOn, Won, Drawn, GaveUp, Outscored, OutOfTime, BannerLost, TooFewLeft };
    Q_ENUM(Ending)
    enum Measure { Seconds, Orders, Fallen, Lead };
    Q_ENUM(Measure)

    explicit BannersModel(Session &session);
    ~BannersModel() override { save(); }

    const lasso::BannersGame &rules() const final { return m_scene.battle(); }
    std::optional<lasso::Intent> intentOf(lasso::Side side) const final;
    RowModel *ranks() { return &m_ranks; }
    RowModel *rivalRanks() { return &m_rivalRanks; }
    QList<int> tally() const;
    Session *session() const { return &m_session; }
    bool isTutorial() const { return mission() == 1; }
    bool showsCounters() const { return mission() == 0 || mission() > 2; }
    int mission() const { return rules().scenario().mission; }
    int ordersLeft() const;
    QList<int> unsentKinds() const;
    int idleAtHome() const;
    int outmatched() const;
    int spare() const { return lasso::spareUnits(rules()); }
    int secondsPlayed() const { return static_cast<int>(rules().leads().size()); }
    Ending ending() const;
    QList<bool> stars() const;
    QList<int> starGoals() const;
    QList<int> seatPoints() const { return ofBoth(&lasso::Tally::pointsFromSeats); }
    QList<int> fallen() const { return ofBoth(&lasso::Tally::fallen); }

    Q_INVOKABLE void selectRank(int rank);
    /// Keeps as many of the selected as a banner has seats.
    Q_INVOKABLE void keepThree();
    Q_INVOKABLE void giveUp();

private:
    using Ranks = std::vector<std::vector<int>>;

    QList<int> ofBoth(int lasso::Tally::*figure) const;
    void load();
    void afterOrder();
    void listRanks();
    RowModel::Rows rowsOf(const Ranks &listed, qsizetype atLeast) const;
    void save();

    Session &m_session;
    lasso::BannersScene m_scene{lasso::BannersGame(lasso::mission(1))};
    /// While a save is being loaded, the units' signals are no moves.
    bool m_isLoading = false;
    RowModel m_ranks{"area", "arm", "count", "banner"};
    RowModel m_rivalRanks{"area", "arm", "count", "banner"};
    Ranks m_rankUnits;
};

} // namespace tercet
