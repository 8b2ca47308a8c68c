#include "Board.h"

#include <algorithm>
#include <cassert>

namespace tercet::proximity {

bool Shape::isValid() const
{
    return std::min(width, height) >= minSide && std::max(width, height) <= maxSide;
}

std::vector<int> Shape::reach(int piece) const
{
    const int row = piece / width;
    const int column = piece % width;
    std::vector<int> turned{piece};
    if (row > 0)
        turned.push_back(piece - width);
    if (column > 0)
        turned.push_back(piece - 1);
    if (column < width - 1)
        turned.push_back(piece + 1);
    if (row < height - 1)
        turned.push_back(piece + width);
    if (cornerRule && piece == 0)
        turned.push_back(width + 1);
    return turned;
}

Board::Board(Shape shape) : m_shape(shape), m_sides(shape.size())
{
    assert(shape.isValid());
}

int Board::countShowing(bool shownSide) const
{
    return static_cast<int>(std::count(m_sides.begin(), m_sides.end(), shownSide));
}

bool Board::isUniform() const
{
    return countShowing(side(0)) == m_shape.size();
}

void Board::press(int piece)
{
    for (const int turned : m_shape.reach(piece))
        m_sides[turned].flip();
}

} // namespace tercet::proximity
