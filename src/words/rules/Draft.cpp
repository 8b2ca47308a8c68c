#include "Draft.h"

#include "Word.h"

namespace tercet::words {

Draft::Draft(std::string given, std::string_view initial)
    : m_given(std::move(given)), m_cells(initial)
{
    m_cells.resize(m_given.size(), gap);
    std::ranges::replace_if(
        m_cells, [](char cell) { return !isLetter(cell); }, gap);
    if (!m_given.empty() && m_given.front() != gap && m_cells.front() != gap)
        m_cells.front() = m_given.front();
    m_cursor = nextGap(0);
}

std::string Draft::letters() const
{
    std::string packed;
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell)
        packed += m_cells[cell] == gap ? m_given[cell] : m_cells[cell];
    std::erase(packed, gap);
    return packed;
}

void Draft::moveTo(int cell)
{
    m_cursor = std::clamp(cell, 0, static_cast<int>(m_cells.size()) - 1);
}

bool Draft::type(char letter)
{
    // A word may be typed with its given first letter, or without.
    if (m_cursor == 0 && m_given.front() != gap && letter != m_given.front())
        type(m_given.front());
    if (m_cursor == std::ssize(m_cells))
        return false;
    m_cells[m_cursor] = letter;
    m_cursor = nextGap(m_cursor);
    return true;
}

void Draft::erase()
{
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
