#pragma once

#include "Puzzle.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

/// A puzzle as equations, read from its picture. It shares no code with the grader, searches where
/// that eliminates, and tries every two or three pieces where that tries neighbours.
class Oracle
{
public:
    using Set = std::bitset<144>;

    explicit Oracle(const tercet::proximity::Puzzle &puzzle)
        : m_width(puzzle.width()),
          m_height(puzzle.height()),
          m_counts(puzzle.counts),
          m_letters(puzzle.picture())
    {
        std::erase(m_letters, '/');
        turnedBy.resize(m_letters.size());
        for (int piece = 0; piece < size(); ++piece) {
            ringed[piece] = std::isupper(m_letters[piece]) != 0;
            for (int other = 0; other < size(); ++other)
                turnedBy[other][piece] = turns(piece, other);
            open[piece] = turns(piece, piece);
        }
    }

    int size() const { return static_cast<int>(m_letters.size()); }

    bool turns(int piece, int other) const
    {
        const int across = std::abs(piece % m_width - other % m_width);
        const int down = std::abs(piece / m_width - other / m_width);
        if (m_letters[other] == '.' || across > 1 || down > 1)
            return false;
        const int letter = std::tolower(m_letters[piece]);
        return (letter == 'c' && across + down <= 1) || (letter == 'h' && down == 0)
               || (letter == 'v' && across == 0) || (letter == 'x' && across == down);
    }

    void decide(int piece, bool press)
    {
        open.reset(piece);
        pressed[piece] = press;
        for (int other = 0; press && other < size(); ++other)
            ringed[other] = ringed[other] != turnedBy[other][piece];
    }

    /// Up to two of them.
    std::vector<Set> solutions() const
    {
        std::vector<Set> found;
        search(0, {}, found);
        return found;
    }

    /// What exactly this many pieces decide together.
    std::map<int, bool> decidedBy(int pieces) const
    {
        std::map<int, bool> found;
        combine(pieces, 0, {}, false, found);
        return found;
    }

    std::map<int, bool> decidedByCounts() const
    {
        std::map<int, bool> found;
        for (int line = 0; line < std::ssize(m_counts); ++line) {
            const Set unsettled = open & piecesOf(line);
            const auto lacking = m_counts[line] - (pressed & piecesOf(line)).count();
            for (int piece = 0; piece < size(); ++piece) {
                if (unsettled[piece] && (lacking == 0 || lacking == unsettled.count()))
                    found[piece] = lacking > 0;
            }
        }
        return found;
    }

    Set piecesOf(int line) const
    {
        Set pieces;
        for (int piece = 0; piece < size(); ++piece)
            pieces[piece] =
                line < m_height ? piece / m_width == line : piece % m_width == line - m_height;
        return pieces;
    }

    bool isSolvedBy(int mostPieces, bool withCounts = false) const
    {
        Oracle now = *this;
        while (now.open.any()) {
            std::map<int, bool> found = withCounts ? now.decidedByCounts() : std::map<int, bool>();
            for (int pieces = 1; found.empty() && pieces <= mostPieces; ++pieces)
                found = now.decidedBy(pieces);
            if (found.empty())
                return false;
            for (const auto &[piece, press] : found)
                now.decide(piece, press);
        }
        return now.ringed.none();
    }

    std::string grade() const
    {
        for (int pieces = 0; const char *name : {"one", "pair", "trio"}) {
            if (isSolvedBy(++pieces))
                return name;
        }
        return isSolvedBy(3, true) ? "counts" : "sight";
    }

    bool fallsToAChase() const
    {
        Oracle now = *this;
        for (int piece = m_width; piece < size(); ++piece)
            now.decide(piece, now.ringed[piece - m_width]);
        return now.ringed.none();
    }

    /// Of presses that mend as much, it takes the first, or the last.
    bool fallsToGreed(bool takesLast) const
    {
        for (Oracle now = *this;;) {
            Oracle best = now;
            for (int count = 0; count < size(); ++count) {
                Set after = now.ringed;
                const int piece = takesLast ? size() - 1 - count : count;
                for (int other = 0; other < size(); ++other)
                    after[other] = after[other] != turnedBy[other][piece];
                if (after.count() < best.ringed.count())
                    best.ringed = after;
            }
            if (best.ringed == now.ringed)
                return now.ringed.none();
            now = best;
        }
    }

    /// For each piece, the presses that turn it.
    std::vector<Set> turnedBy;
    Set ringed;
    Set open;
    Set pressed;

private:
    void search(int piece, Set presses, std::vector<Set> &found) const
    {
        // No later press reaches the piece a row and two before this one.
        const int settled = piece - m_width - 2;
        if (found.size() > 1
            || (settled >= 0
                && ((turnedBy[settled] & presses).count() % 2 == 1) != ringed[settled]))
            return;
        if (settled == size() - 1) {
            found.push_back(presses);
            return;
        }
        search(piece + 1, presses, found);
        if (piece < size() && open[piece])
            search(piece + 1, presses.set(piece), found);
    }

    void combine(int more, int from, const Set &left, bool odd, std::map<int, bool> &found) const
    {
        if (more == 0 && (left & open).count() == 1) {
            for (int piece = 0; piece < size(); ++piece) {
                if (left[piece] && open[piece])
                    found[piece] = odd;
            }
        }
        for (int piece = from; more > 0 && piece < size(); ++piece) {
            if ((turnedBy[piece] & open).any())
                combine(more - 1, piece + 1, left ^ turnedBy[piece], odd != ringed[piece], found);
        }
    }

    int m_width;
    int m_height;
    std::vector<int> m_counts;
    std::string m_letters;
};
