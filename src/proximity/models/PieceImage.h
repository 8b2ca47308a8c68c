#pragma once

#include "PieceFace.h"

#include <QPainter>
#include <QQuickPaintedItem>
#include <QQuickWindow>

namespace tercet {

/// One still piece, for illustrations.
class PieceImage : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool ringed MEMBER m_ringed NOTIFY changed FINAL)
    Q_PROPERTY(bool corner MEMBER m_corner NOTIFY changed FINAL)
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY changed FINAL)
    Q_PROPERTY(int decision MEMBER m_decision NOTIFY changed FINAL)
    Q_PROPERTY(QColor face MEMBER m_face NOTIFY changed FINAL)
    Q_PROPERTY(QColor edge MEMBER m_edge NOTIFY changed FINAL)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed FINAL)

public:
    explicit PieceImage(QQuickItem *parent = nullptr) : QQuickPaintedItem(parent)
    {
        connect(this, &PieceImage::changed, this, [this] { update(); });
    }

    void paint(QPainter *painter) override
    {
        const PieceFace face{.ringed = m_ringed,
                             .corner = m_corner,
                             .sunk = m_decision == PieceModel::Pressed,
                             .decision = static_cast<PieceModel::Decision>(m_decision),
                             .kind = static_cast<PieceModel::Kind>(m_kind)};
        const int side = qCeil(width() * window()->effectiveDevicePixelRatio());
        painter->drawImage(boundingRect(), face.draw(side, {m_face, m_edge, m_ink}));
    }

signals:
    void changed();

private:
    bool m_ringed = false;
    bool m_corner = false;
    int m_kind = PieceModel::Cross;
    int m_decision = PieceModel::Open;
    QColor m_face;
    QColor m_edge;
    QColor m_ink;
};

} // namespace tercet
