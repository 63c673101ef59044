// One of the creatures. It steps when the rack calls its rank, and bursts when it is shot.
#pragma once

#include "gamecore/game/CellLook.h"
#include "gamecore/games/invaders/Rack.h"

namespace quarters::invaders {

class Invader : public Flyer {
public:
    static constexpr std::string_view kind = "Invader";
    static constexpr int pitch = 16;
    static constexpr int rackLeft = 24;

    /// Columns count from the left and rows from the bottom, both from 0. `drop` is the wave's.
    /// The symbol is the formation's.
    Invader(int column, int row, int drop = 0, char symbol = CellGrid::solid);
    /// Those of the formation, unless that wave's layer takes their place.
    static std::vector<Invader> ofWave(int number, const Rules& rules);
    /// One that a level has placed.
    static Invader placed(Point center, char symbol, int rank);

    static std::vector<Symbol> palette();
    static CellLook lookOf(const CellGrid& formation, Cell cell);

    CellLook look() const;
    const Rect& body() const { return m_body; }
    int column() const { return m_column; }
    /// Its place in the order of the march: left to right, the bottom row first.
    int rank() const { return m_rank; }

    void meet(const Rack& rack)
    {
        if (rack.calls(m_rank)) {
            m_body.x += rack.step().x;
            m_body.y += rack.step().y;
            m_pose = 1 - m_pose;
        }
    }

    void hitBy(const Shot& shot, Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    int m_column;
    int m_row;
    int m_rank;
    int m_creature; ///< The row whose usual creature it is.
    int m_pose = 0;
    Rect m_body;
};

} // namespace quarters::invaders
