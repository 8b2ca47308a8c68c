#include "BannersLayer.h"

#include <QPainter>
#include <QPainterPath>
#include <QQuickWindow>

namespace tercet {

namespace {

constexpr int directions = 16;
constexpr int woundSteps = 5;
// In pixels, so that a kind can be told on any phone.
constexpr qreal leastTrooperRadius = 5;

// A picture is one of these, for a side, of a kind and a variant: a direction, or a wound.
enum class Figure : std::uint8_t { Trooper, Chosen, Ghost, Wound, Dot, Pointer, Arrow, Flash };

struct Look
{
    Figure figure = Figure::Trooper;
    lasso::Side side = lasso::Side::Blue;
    lasso::Arm arm = lasso::Arm::Shield;
    int variant = 0;

    int number() const
    {
        return ((static_cast<int>(figure) * 2 + static_cast<int>(side)) * 3 + static_cast<int>(arm))
                   * directions
               + variant;
    }

    static Look numbered(int number)
    {
        const int kind = number / directions;
        return {static_cast<Figure>(kind / 6), static_cast<lasso::Side>(kind / 3 % 2),
                static_cast<lasso::Arm>(kind % 3), number % directions};
    }
};

int directionOf(QPointF from, QPointF to)
{
    return qRound(QLineF(from, to).angle() * directions / 360) % directions;
}

// In radii, facing right. A square stays level, or it would be a diamond.
QPainterPath shapeOf(lasso::Arm arm, const QTransform &facing)
{
    QPainterPath path;
    if (arm == lasso::Arm::Shield)
        path.addRoundedRect(-0.9, -0.9, 1.8, 1.8, 0.2, 0.2);
    else if (arm == lasso::Arm::Bow)
        path.addEllipse({0, 0}, 0.95, 0.95);
    else
        path.addPolygon(
            facing.map(QPolygonF{{1.25, 0}, {-0.95, 0.95}, {-0.45, 0}, {-0.95, -0.95}}));
    path.closeSubpath();
    return path;
}

} // namespace

BannersLayer::BannersLayer(QQuickItem *parent) : SpriteLayer(parent)
{
    connect(this, &BannersLayer::colorsChanged, this, &SpriteLayer::lookChanged);
}

void BannersLayer::setBattle(BannersView *battle)
{
    if (m_battle)
        m_battle->disconnect(this);
    m_battle = battle;
    if (battle)
        connect(battle, &BannersView::moved, this, &QQuickItem::update);
    update();
    emit battleChanged();
}

void BannersLayer::listSprites(std::vector<Sprite> &sprites) const
{
    if (!m_battle)
        return;
    for (const lasso::Side side : {lasso::Side::Orange, lasso::Side::Blue})
        listWays(sprites, side);
    const lasso::Armies &armies = m_battle->rules().armies();
    const UnitModel &units = *m_battle->units();
    std::vector<Sprite> wounds;
    for (int unit = 0; unit < armies.count(); ++unit) {
        if (!armies.isAlive(unit))
            continue;
        const lasso::Trooper &trooper = armies[unit];
        const lasso::Side side = lasso::sideOf(unit);
        const QPointF place = placeOf(units.shown().positions[unit]);
        const Figure figure = units.selection().contains(unit) ? Figure::Chosen : Figure::Trooper;
        sprites.push_back({place, Look{figure, side, trooper.arm,
                                       directionOf(placeOf({}), placeOf(trooper.heading))}
                                      .number()});
        if (const int step = trooper.health * woundSteps / traitsOf(trooper.arm).health;
            step < woundSteps)
            wounds.push_back({place, Look{Figure::Wound, side, {}, step}.number()});
    }
    sprites.insert(sprites.end(), wounds.begin(), wounds.end());
    listHits(sprites);
}

// A dotted path and ghost ranks for each squad on its way, and an arrow for an order to come.
void BannersLayer::listWays(std::vector<Sprite> &sprites, lasso::Side side) const
{
    const lasso::Armies &armies = m_battle->rules().armies();
    const auto addPath = [&](lasso::Frame squad, lasso::Point goal, Figure figure, int spacing) {
        const lasso::Point start = along(squad.anchor, squad.corner, 1, 2);
        const Look look{figure, side, {}, directionOf(placeOf(start), placeOf(goal))};
        // From the goal, so that the dots hold still.
        for (lasso::Point dot = goal; !isWithin(dot, start, spacing);
             dot = toward(dot, start, spacing))
            sprites.push_back({placeOf(dot), look.number()});
    };
    const std::vector<int> marching = armies.those(side, [&](int unit) {
        return armies[unit].rested == 0 && armies[unit].reload == 0
               && !isWithin(armies.positionOf(unit), armies[unit].post, lasso::bannerRadius);
    });
    for (const int unit : marching) {
        std::vector<int> squad = marching;
        std::erase_if(squad, [&](int other) { return armies[other].goal != armies[unit].goal; });
        if (squad.front() == unit)
            addPath(armies.frameRound(squad), armies[unit].goal, Figure::Dot, lasso::tenths(22));
        const lasso::Point ahead{0, side == lasso::Side::Blue ? -lasso::unitRadius
                                                              : lasso::unitRadius};
        if (side == lasso::Side::Blue)
            sprites.push_back(
                {placeOf(armies[unit].post), Look{Figure::Ghost, side, armies[unit].arm,
                                                  directionOf(placeOf({}), placeOf(ahead))}
                                                 .number()});
    }
    if (const std::optional<lasso::Intent> intent = m_battle->intentOf(side))
        addPath(intent->frame, intent->target, Figure::Pointer, lasso::tenths(40));
}

void BannersLayer::listHits(std::vector<Sprite> &sprites) const
{
    constexpr int flight = BannersView::hitTicks / 2;
    for (const BannersView::Hit &hit : m_battle->hits()) {
        const int landed = hit.age - (hit.isArrow ? flight : 0);
        if (landed < 0) {
            const Look arrow{
                Figure::Arrow, hit.side, {}, directionOf(placeOf(hit.from), placeOf(hit.to))};
            sprites.push_back(
                {placeOf(along(hit.from, hit.to, hit.age + 1, flight + 1)), arrow.number()});
        } else if (landed < flight) {
            const float size =
                (hit.isCounter ? 1.3F : 0.5F) * (1 - static_cast<float>(landed) / (flight + 1));
            sprites.push_back({placeOf(hit.to), Look{Figure::Flash}.number(), size, size});
        }
    }
    for (const UnitModel::Spark &spark : m_battle->units()->sparks()) {
        const float size = 2 * (1 - static_cast<float>(spark.age) / UnitModel::sparkTicks);
        sprites.push_back({placeOf(spark.position), Look{Figure::Flash}.number(), size, size});
    }
}

QImage BannersLayer::drawPicture(int picture, qreal scale) const
{
    const Look look = Look::numbered(picture);
    const qreal radius = std::max(lasso::unitRadius * scale,
                                  leastTrooperRadius * window()->effectiveDevicePixelRatio());
    const int side = 2 * qCeil(1.75 * radius);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(radius, radius);
    const bool isOwn = look.side == lasso::Side::Blue;
    const QColor color = isOwn ? m_unitColor : m_enemyColor;
    const QTransform facing = QTransform().rotate(-360.0 * look.variant / directions);
    const auto penOf = [](const QColor &ink, qreal width) {
        return QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    const QPainterPath shape = shapeOf(look.arm, facing);
    switch (look.figure) {
    case Figure::Chosen:
        painter.strokePath(shape, penOf(m_selectionColor, 0.8));
        [[fallthrough]];
    case Figure::Trooper:
        // The player's are filled and the rival's hollow, since shape means kind.
        painter.fillPath(shape, isOwn ? color : m_groundColor);
        painter.strokePath(shape, penOf(color, isOwn ? 0.1 : 0.34));
        if (look.arm != lasso::Arm::Dart) {
            painter.setPen(penOf(isOwn ? m_groundColor : color, 0.42));
            painter.drawPoint(facing.map(QPointF(0.48, 0)));
        }
        break;
    case Figure::Ghost:
        painter.setOpacity(0.3);
        painter.fillPath(shape, color);
        break;
    case Figure::Wound:
        painter.fillRect(QRectF(-1.1, 1.1, 2.2, 0.62), m_groundColor);
        painter.fillRect(QRectF(-1, 1.2, 2.0 * (look.variant + 0.7) / woundSteps, 0.42),
                         m_selectionColor);
        break;
    case Figure::Dot:
        painter.setOpacity(isOwn ? 0.9 : 0.6);
        painter.setPen(penOf(color, 0.45));
        painter.drawPoint(QPointF());
        break;
    case Figure::Pointer:
        painter.setPen(penOf(color, 0.32));
        painter.drawPolyline(facing.map(QPolygonF{{-0.35, -0.7}, {0.35, 0}, {-0.35, 0.7}}));
        break;
    case Figure::Arrow:
        painter.setPen(penOf(color.lighter(140), 0.24));
        painter.drawLine(facing.map(QLineF(-1.2, 0, 1.2, 0)));
        break;
    case Figure::Flash:
        painter.setPen(penOf(m_selectionColor, 0.26));
        for (int angle = 15; angle < 360; angle += 60)
            painter.drawLine(QTransform().rotate(angle).map(QLineF(0.6, 0, 1.55, 0)));
        break;
    }
    return image;
}

} // namespace tercet
