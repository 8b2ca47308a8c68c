#include "Thumbnail.h"

#include <QPainter>

namespace tercet {

Thumbnail::Thumbnail(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Thumbnail::changed, this, [this] { update(); });
}

void Thumbnail::paint(QPainter *painter)
{
    const int columns = std::max(m_columns, 1);
    const int rows = std::max(static_cast<int>(m_cells.size()) / columns, 1);
    const qreal pitch = std::min(width() / columns, height() / rows);
    painter->translate((width() - pitch * columns) / 2, (height() - pitch * rows) / 2);
    painter->scale(pitch, pitch);
    painter->setPen(Qt::NoPen);
    for (int place = 0; place < m_cells.size(); ++place) {
        if (m_cells[place] == 0)
            continue;
        const int row = place / columns;
        const int column = place % columns;
        painter->setBrush(m_colors.value(m_cells[place] - 1).value<QColor>());
        painter->drawRoundedRect(QRectF(column + 0.07, row + 0.07, 0.86, 0.86), 0.25, 0.25);
    }
}

} // namespace tercet
