#pragma once

#include "Session.h"
#include "Skirmish.h"

#include <QPointF>

namespace tercet {

/// The match on screen: it deals, saves and counts matches, and tells the view their score.
class MatchModel : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(MatchModel)
    QML_UNCREATABLE("Owned by UnitModel")
    Q_PROPERTY(int opponent READ opponent NOTIFY loaded FINAL)
    /// Each has a `centre` on the field, an `owner`, a `count` of guards or cost, and is `slowed`
    /// or not.
    /// `incoming` counts the player's units on their way to it.
    Q_PROPERTY(QVariantList outposts READ outposts NOTIFY changed FINAL)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    /// Outpost-seconds, blue then orange.
    Q_PROPERTY(QList<int> scores READ scores NOTIFY changed FINAL)
    Q_PROPERTY(Side winner READ winner NOTIFY changed FINAL)
    Q_PROPERTY(int stars READ stars NOTIFY changed FINAL)
    /// Blue's units as x and orange's as y, every three seconds.
    Q_PROPERTY(QVariantList history READ history NOTIFY changed FINAL)

public:
    enum Side { Blue, Orange, Neither };
    Q_ENUM(Side)

    MatchModel(Session &session, std::uint64_t seed);

    lasso::Skirmish &skirmish() { return *m_skirmish; }
    int opponent() const { return static_cast<int>(match().map().opponent); }
    QVariantList outposts() const { return m_outposts; }
    int secondsLeft() const;
    QList<int> scores() const;
    Side winner() const { return static_cast<Side>(match().winner()); }
    int stars() const { return match().stars(); }
    QVariantList history() const;

    /// See Session::open(). With nothing to continue, the campaign goes on.
    void open(const QString &mode);
    void playLevel(int level);
    /// Against 1 for Easy, 2 for Normal or 3 for Hard.
    Q_INVOKABLE void playQuick(int level);
    /// The next map after a campaign win, else a quick match against the same opponent.
    Q_INVOKABLE void newGame();
    Q_INVOKABLE void retry() { m_session.replay(); }
    Q_INVOKABLE void giveUp();

    void afterOrder();
    void afterTick();
    void save();

signals:
    void loaded();
    void changed();

private:
    const lasso::Match &match() const { return m_skirmish->match(); }
    void play(const lasso::Map &map, const QString &mode, int level);
    void load();
    void refresh();

    Session &m_session;
    Random m_random;
    std::optional<lasso::Skirmish> m_skirmish;
    QVariantList m_outposts;
};

} // namespace tercet
