// An arena with what is drawn in it, and so where each step leads.
//
// Two cells with the same capital letter are portals to each other. If the small letter is there too, every
// cell of that capital leads to it, one way. A head that moves onto a portal lands on the other cell instead.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/game/CellLook.h"
#include "gamecore/game/Sound.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/rules/Rule.h"

#include <memory>
#include <span>

namespace quarters {

struct Frame;

namespace portal {

inline constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view exitLetters = "abcdefghijklmnopqrstuvwxyz";

constexpr bool isEntrance(char symbol)
{
    return symbol >= 'A' && symbol <= 'Z';
}

constexpr bool isExit(char symbol)
{
    return symbol >= 'a' && symbol <= 'z';
}

constexpr bool isEnd(char symbol)
{
    return isEntrance(symbol) || isExit(symbol);
}

/// The place in the alphabet of an entrance's or an exit's letter.
constexpr int linkOf(char symbol)
{
    return symbol - (isExit(symbol) ? 'a' : 'A');
}

inline constexpr Sound sound{.wave = Waveform::Sine, .fromHz = 300, .toHz = 1200, .ms = 120, .volume = 40};

/// The cells of one letter.
struct Link {
    Cells entrances;
    Cells exits;

    bool isUnused() const { return entrances.empty() && exits.empty(); }
    bool isOneWay() const { return exits.size() == 1 && !entrances.empty(); }
    bool isTwoWay() const { return exits.empty() && entrances.size() == 2; }
    /// At most two cells that stand for it: of many entrances, the middle one.
    Cells ends() const;
};

using Links = std::array<Link, letters.size()>;

Links linksIn(const CellGrid& drawing);

} // namespace portal

/// It is cheap to copy, since copies share the drawing.
class Maze {
public:
    static constexpr char fruit = '*';

    /// Walls, portals and their exits. A game that has fruit adds that.
    static std::vector<Symbol> palette();
    static CellLook lookOf(const CellGrid& drawing, Cell cell);
    /// Reports, under `key`, each portal that leads nowhere or to several places.
    static Problems check(const CellGrid& drawing, const std::string& key);

    Maze(const Arena& arena, const CellGrid& drawing);

    const Arena& arena() const { return m_arena; }
    void setWraps(bool wraps) { m_arena.wraps = wraps; }
    const CellGrid& drawing() const { return m_drawn->drawing; }
    const portal::Links& links() const { return m_drawn->links; }
    bool hasPortals() const { return m_hasPortals; }
    /// Also true beyond a solid edge.
    bool isWall(Cell cell) const { return !m_arena.contains(cell) || drawing().at(cell) == CellGrid::solid; }
    /// Whether a snake that goes in cannot come out.
    bool isDeadEnd(Cell cell) const;

    /// Where a head that moves onto that cell comes to be.
    Cell landing(Cell cell) const
    {
        return m_hasPortals && portal::isEntrance(drawing().at(cell)) ? throughPortal(cell) : cell;
    }
    Cell next(Cell cell, Direction direction) const { return landing(m_arena.next(cell, direction)); }
    /// The portals that land a head on that cell.
    std::span<const Cell> portalsTo(Cell cell) const;

    /// Makes signs of the ends of each portal.
    void drawSigns(Frame& frame) const;

private:
    struct Drawn {
        CellGrid drawing;
        portal::Links links;
    };

    Cell throughPortal(Cell cell) const;

    Arena m_arena;
    std::shared_ptr<const Drawn> m_drawn;
    bool m_hasPortals;
};

} // namespace quarters
