#pragma once

#include "Commander.h"
#include "RowModel.h"
#include "UnitModel.h"

namespace tercet {

/// What the screen shows of a game of Banners, in play or in a replay. Points are in the view's
/// pixels.
class BannersView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Abstract")
    Q_PROPERTY(tercet::UnitModel *units READ units CONSTANT FINAL)
    Q_PROPERTY(tercet::RowModel *banners READ banners CONSTANT FINAL)
    /// Blue's, orange's, and then where the cart is bound, if there is one.
    Q_PROPERTY(QList<QPointF> landmarks READ landmarks NOTIFY placed FINAL)
    /// In pixels.
    Q_PROPERTY(qreal bannerRadius READ bannerRadius NOTIFY placed FINAL)
    Q_PROPERTY(qreal homeRadius READ homeRadius NOTIFY placed FINAL)
    /// Whether points decide it.
    Q_PROPERTY(bool scored READ isScored NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> scores READ scores NOTIFY changed FINAL)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed FINAL)
    Q_PROPERTY(int act READ act NOTIFY changed FINAL)
    /// The frames that a bot or a replay is showing. Empty for none.
    Q_PROPERTY(QRectF blueFrame READ blueFrame NOTIFY moved FINAL)
    Q_PROPERTY(QRectF orangeFrame READ orangeFrame NOTIFY moved FINAL)

public:
    enum Arm { Shield, Bow, Dart };
    Q_ENUM(Arm)

    /// A blow, and how many ticks ago it was struck.
    struct Hit
    {
        lasso::Point from;
        lasso::Point to;
        lasso::Side side = lasso::Side::Blue;
        bool isArrow = false;
        bool isCounter = false;
        int age = 0;
    };
    static constexpr int hitTicks = 9;

    virtual const lasso::BannersGame &rules() const = 0;
    virtual std::optional<lasso::Intent> intentOf(lasso::Side side) const = 0;
    const std::deque<Hit> &hits() const { return m_hits; }

    UnitModel *units() { return &m_units; }
    const UnitModel *units() const { return &m_units; }
    RowModel *banners() { return &m_banners; }
    QList<QPointF> landmarks() const;
    qreal bannerRadius() { return lasso::bannerRadius * m_units.camera()->scale(); }
    qreal homeRadius() { return lasso::homeRadius * m_units.camera()->scale(); }
    bool isScored() const { return rules().scenario().goal == lasso::Scenario::Outscore; }
    QList<int> scores() const;
    int secondsLeft() const
    {
        return lasso::secondsIn(rules().scenario().lastTick - rules().now());
    }
    int act() const { return rules().act(); }
    QRectF blueFrame() const { return frameOf(lasso::Side::Blue); }
    QRectF orangeFrame() const { return frameOf(lasso::Side::Orange); }

signals:
    void changed();
    void moved();
    void placed();
    /// A second has passed, and each manned banner has paid.
    void paid();
    /// At most a few times a second.
    void unitsFell();
    void actBegan();

protected:
    explicit BannersView(UnitModel::OrderStyle orderStyle);

    /// Shows the scene as it stands, paused or not.
    void begin(lasso::Scene &scene, bool paused);
    void refresh();
    /// With room for the units themselves.
    QRectF areaOf(lasso::Frame frame) const;

private:
    void afterTick();
    QRectF frameOf(lasso::Side side) const;

    UnitModel m_units;
    RowModel m_banners{"place", "seat", "owner", "taker", "taking", "seated", "pay"};
    std::deque<Hit> m_hits;
    bool m_anyFell = false;
};

} // namespace tercet
