#include "Draft.h"

#include "Word.h"

namespace tercet::words {

Draft::Draft(int length, std::string_view initial) : m_cells(initial)
{
    m_cells.resize(length, gap);
    std::ranges::replace_if(
        m_cells, [](char cell) { return !isLetter(cell); }, gap);
    m_cursor = nextGap(0);
}

std::string Draft::letters() const
{
    std::string packed = m_cells + m_surplus;
    std::erase(packed, gap);
    return packed;
}

void Draft::moveTo(int cell)
{
    m_cursor = std::clamp(cell, 0, static_cast<int>(m_cells.size()) - 1);
    m_surplus.clear();
}

void Draft::type(char letter)
{
    if (m_cursor == std::ssize(m_cells)) {
        m_surplus.resize(1, letter);
        return;
    }
    m_cells[m_cursor] = letter;
    m_cursor = nextGap(m_cursor);
}

void Draft::erase()
{
    if (!m_surplus.empty()) {
        m_surplus.clear();
        return;
    }
    std::size_t cell = m_cells.find_last_not_of(gap, m_cursor);
    if (cell == std::string::npos)
        cell = m_cells.find_last_not_of(gap);
    moveTo(cell == std::string::npos ? 0 : static_cast<int>(cell));
    m_cells[m_cursor] = gap;
}

int Draft::nextGap(int from) const
{
    std::size_t cell = m_cells.find(gap, from);
    if (cell == std::string::npos)
        cell = m_cells.find(gap);
    return static_cast<int>(std::min(cell, m_cells.size()));
}

} // namespace tercet::words
