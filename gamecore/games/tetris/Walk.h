// A breadth-first walk over the places of one piece, which remembers the way to each.
#pragma once

#include "gamecore/games/tetris/Well.h"

#include <algorithm>
#include <utility>

namespace quarters::tetris {

/// A bit for each place and turn of one shape.
class PieceSet {
public:
    void reset(const Well& well) { m_rows.assign(std::size_t{4} * (well.height() + Well::maxHiddenRows), 0); }
    /// Returns false if the piece was in the set already.
    bool insert(const Piece& piece, int turns)
    {
        Row& row = m_rows[4 * (piece.top() + Well::maxHiddenRows) + turns];
        const Row with = row | Row{1} << piece.left();
        return std::exchange(row, with) != with;
    }

private:
    std::vector<Row> m_rows;
};

/// The caller goes through the places in their order, and calls reach() for whatever each leads to.
template <typename Step>
class Walk {
public:
    void begin(const Well& well, const Piece& start)
    {
        m_visits.clear();
        m_reached.reset(well);
        reach(start, 0, {});
    }

    void reach(const Piece& piece, int from, Step by)
    {
        if (m_reached.insert(piece, piece.turns))
            m_visits.push_back({piece, from, by});
    }

    int places() const { return static_cast<int>(m_visits.size()); }
    Piece at(int place) const { return m_visits[place].piece; }

    std::vector<Step> stepsTo(int place) const
    {
        std::vector<Step> steps;
        for (; place > 0; place = m_visits[place].from)
            steps.push_back(m_visits[place].by);
        std::ranges::reverse(steps);
        return steps;
    }

private:
    struct Visit {
        Piece piece;
        int from = 0;
        Step by;
    };

    std::vector<Visit> m_visits;
    PieceSet m_reached;
};

} // namespace quarters::tetris
