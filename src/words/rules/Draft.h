#pragma once

#include <string>
#include <string_view>

namespace tercet::words {

/// The row being typed. Letters can be placed in any cell, so it may have gaps.
class Draft
{
public:
    static constexpr char gap = ' ';

    /// Cells that are not letters, or are missing, start as gaps.
    explicit Draft(int length, std::string_view initial = {});

    const std::string &cells() const { return m_cells; }
    /// The cell that the next letter fills, or the length if there is none.
    int cursor() const { return m_cursor; }
    /// The first letter typed with no cell left, kept so that a long word is refused, not cut.
    const std::string &surplus() const { return m_surplus; }
    /// Without the gaps, and with the surplus.
    std::string letters() const;

    void moveTo(int cell);
    void type(char letter);
    /// Clears the surplus, or else the nearest letter at or before the cursor, or else the last.
    void erase();

private:
    int nextGap(int from) const;

    std::string m_cells;
    int m_cursor = 0;
    std::string m_surplus;
};

} // namespace tercet::words
