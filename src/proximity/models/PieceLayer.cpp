#include "PieceLayer.h"

#include "IconProvider.h"

#include <QPainter>
#include <QQuickWindow>

#include <cmath>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

enum Picture { Plain, Ringed, PlainCorner, RingedCorner, Preview, Mark, PictureCount };

// Shares of a piece's square, as in Piece.qml.
constexpr qreal discSize = 0.88;
constexpr qreal arrowSize = 0.48;
constexpr qreal wideRingSize = 1.9 * discSize;
// A marked piece shrinks to make room for its dashed circle.
constexpr float markedScale = 0.8F;
constexpr float rippleDepth = 0.3F;
constexpr float rippleWidth = 2;

} // namespace

PieceLayer::PieceLayer(QQuickItem *parent) : SpriteLayer(parent)
{
    // A head start lets the very next frame show the press.
    m_turning.setStartValue(0.1F);
    m_turning.setEndValue(1.0F);
    m_turning.setEasingCurve(QEasingCurve::OutSine);
    connect(&m_turning, &QVariantAnimation::valueChanged, this, &QQuickItem::update);
    connect(this, &PieceLayer::motionChanged, this, &QQuickItem::update);
    connect(this, &PieceLayer::colorsChanged, this, &SpriteLayer::lookChanged);
}

void PieceLayer::setPieces(PieceModel *pieces)
{
    if (m_pieces)
        m_pieces->disconnect(this);
    m_pieces = pieces;
    if (pieces) {
        connect(pieces, &PieceModel::modelReset, this, &PieceLayer::settle);
        connect(pieces, &PieceModel::dataChanged, this, [this](const QModelIndex &index) {
            if (m_pieces->board().side(index.row()) != (m_to[index.row()] > 0))
                startTurning();
            update();
        });
        settle();
    }
    emit piecesChanged();
}

QImage PieceLayer::drawSheet(qreal scale) const
{
    const int side = std::max(static_cast<int>(scale), 2);
    QImage sheet(side * PictureCount, side, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto draw = [&](Picture picture, const QString &icon, qreal share, const QColor &color) {
        const int inset = qRound(side * (1 - share) / 2);
        const int size = std::max(side - 2 * inset, 1);
        painter.drawImage(picture * side + inset, inset, drawIcon(icon, {size, size}, color));
    };
    for (const Picture picture : {Plain, PlainCorner})
        draw(picture, u"disc"_s, discSize, m_plainColor);
    for (const Picture picture : {Ringed, RingedCorner})
        draw(picture, u"disc"_s, discSize, m_ringedColor);
    draw(Ringed, u"ring"_s, discSize, m_ringColor);
    draw(RingedCorner, u"ring"_s, wideRingSize, m_ringColor);
    draw(PlainCorner, u"corner"_s, arrowSize, m_arrowColor);
    draw(RingedCorner, u"corner"_s, arrowSize, m_ringColor);
    draw(Mark, u"mark"_s, 1, m_markColor);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_previewColor);
    painter.drawRoundedRect(QRect(Preview * side, 0, side, side), side / 4.0, side / 4.0);
    return sheet;
}

void PieceLayer::listSprites(std::vector<Sprite> &sprites) const
{
    if (!m_pieces)
        return;
    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const qreal cell = camera()->scale();
    const qreal radius = std::floor(cell * pixelRatio) / pixelRatio / 2;
    const QPointF origin = camera()->contentRect().topLeft();
    const QRectF inView = boundingRect().adjusted(-cell, -cell, 0, 0);
    for (int piece = 0; piece < m_pieces->rowCount(); ++piece) {
        const std::div_t place = std::div(piece, m_pieces->columns());
        const QPointF corner = origin + QPointF(place.rem, place.quot) * cell;
        if (!inView.contains(corner))
            continue;
        // On whole pixels, a sprite is copied rather than blurred.
        const QPointF centre =
            QPointF((corner * pixelRatio).toPoint()) / pixelRatio + QPointF(radius, radius);
        if (m_pieces->isPreviewed(piece))
            sprites.push_back({centre, Preview});

        const float turn = turnOf(piece);
        const float size = (m_pieces->isMarked(piece) ? markedScale : 1) * rippleScale(piece);
        const int face = piece == 0 && m_pieces->cornerRule() ? PlainCorner : Plain;
        sprites.push_back(
            {centre, face + (turn > 0.5F ? 1 : 0), size * std::abs(1 - 2 * turn), size});
        if (m_pieces->isMarked(piece))
            sprites.push_back({centre, Mark});
    }
}

float PieceLayer::turnOf(int piece) const
{
    const bool isTurning = m_turning.state() == QAbstractAnimation::Running;
    return isTurning ? std::lerp(m_from[piece], m_to[piece], m_turning.currentValue().toFloat())
                     : m_to[piece];
}

float PieceLayer::rippleScale(int piece) const
{
    if (m_ripple < 0)
        return 1;
    const std::div_t place = std::div(piece, m_pieces->columns());
    const std::div_t centre = std::div(m_rippleCentre, m_pieces->columns());
    const auto fromCrest = static_cast<float>(
        std::abs(std::hypot(place.quot - centre.quot, place.rem - centre.rem) - m_ripple));
    return 1 - rippleDepth * std::max(0.0F, 1 - fromCrest / rippleWidth);
}

// Pieces that are still turning go on from where they are, so fast presses never wait.
void PieceLayer::startTurning()
{
    for (int piece = 0; piece < m_pieces->rowCount(); ++piece) {
        m_from[piece] = turnOf(piece);
        m_to[piece] = m_pieces->board().side(piece) ? 1 : 0;
    }
    m_turning.stop();
    m_turning.setDuration(m_turnDuration);
    m_turning.start();
}

void PieceLayer::settle()
{
    m_turning.stop();
    m_to.resize(m_pieces->rowCount());
    for (int piece = 0; piece < m_pieces->rowCount(); ++piece)
        m_to[piece] = m_pieces->board().side(piece) ? 1 : 0;
    m_from = m_to;
    update();
}

} // namespace tercet
