#pragma once

#include "Geometry.h"
#include "RuleSet.h"
#include "Side.h"

namespace tercet::lasso {

/// For sharing: who was ahead, in ten steps through the game.
inline QString pictureOfLeads(const std::vector<int> &leads)
{
    QString picture;
    const std::size_t steps = std::min<std::size_t>(leads.size(), 10);
    for (std::size_t step = 1; step <= steps; ++step) {
        const int lead = leads[step * leads.size() / steps - 1];
        picture += lead > 0   ? QStringView(u"🟦")
                   : lead < 0 ? QStringView(u"🟠")
                              : QStringView(u"➖");
    }
    return picture;
}

/// A field as a coarse grid: 1 for blue's places, 2 for orange's, 3 for the others and 4 for
/// ground.
class FieldPreview
{
public:
    explicit FieldPreview(Size field) : m_field(field) {}

    void mark(Point place, Side owner)
    {
        const int column = std::clamp(place.x * columns / m_field.width, 0, columns - 1);
        const int row = std::clamp(place.y * rows / m_field.height, 0, rows - 1);
        m_cells[row * columns + column] = static_cast<int>(owner) + 1;
    }

    SavePreview finish() const { return {columns, m_cells}; }

private:
    static constexpr int columns = 7;
    static constexpr int rows = 9;

    Size m_field;
    QList<int> m_cells = QList<int>(qsizetype{columns} * rows, 4);
};

} // namespace tercet::lasso
