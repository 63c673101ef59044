// The things of a designer's kinds on a shooter's field, and which cells they cover. A ThingWorld moves them,
// and lets ships and shots touch them.
#pragma once

#include "gamecore/flyers/Space.h"
#include "gamecore/flyers/Touchers.h"
#include "gamecore/game/Frame.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/logic/Program.h"

namespace quarters::flyers {

struct Thing {
    enum class State : std::uint8_t {
        Present,
        Warning, ///< It is deadly, and shows where it will appear. It may be of a built-in kind.
        Waiting, ///< It is solid, and a player is in its way. It does not count as being there.
        Gone,
    };

    Vector place; ///< Its top left.
    std::uint8_t kind = 0;
    std::uint8_t size = 1;
    State state = State::Present;
    std::uint8_t heading = 0; ///< Its place in logic::headings.
    Touchers touchers;
    char symbol = 0;        ///< The variety of a built-in kind.
    bool holdsWave = false; ///< The wave does not end while it is there.
    int hitsLeft = 0;
    int age = 0;  ///< The ticks that it has spent in its state, where they matter.
    int load = 0; ///< The ticks since its last shot.
    int rank = 0; ///< A marcher's place in the order of the march.
    Fixed toGo;   ///< On a track, how far it is from the next cell.

    // These are only for the picture and for computer players.
    std::uint8_t flashLeft = 0;
    Vector velocity;
    Vector lag; ///< From its place to where it is drawn, while it glides after a push.

    Box box() const { return Box::at(place, size); }
    bool isPresent() const { return state == State::Present; }
};

/// How things of a kind stand to a player who means to win.
inline bool isPrey(const logic::Kind& kind)
{
    return kind.hits > 0 && !kind.losesIfDestroyed;
}

inline bool isHazard(const logic::Kind& kind)
{
    return kind.touch == logic::Touch::Deadly || kind.losesIfTouched;
}

class Things {
public:
    /// Each map counts, for every cell, the things of some sort that are nearest to covering it.
    enum class Map : std::uint8_t {
        Taken,    ///< Players do not just pass over it.
        Obstacle, ///< It is solid or can be pushed.
        Target,   ///< It stops a player's shot.
        FirstOfKind,
    };

    Things() = default;
    /// The program outlives it.
    Things(const logic::Program& program, const Space& space, int unitsPerPixel);

    const Space& space() const { return m_space; }
    const logic::Kind& kindOf(const Thing& thing) const { return m_program->kinds[thing.kind]; }
    /// A thing keeps its place in this list until settle().
    const std::vector<Thing>& all() const { return m_things; }
    int count(int kind) const { return m_counts[kind]; }
    /// How many there are, waiting or not.
    int total() const { return m_total; }
    bool holdWave() const { return m_holdingWave > 0; }
    bool hasObstacles() const { return m_obstacles > 0; }

    int countAt(Map map, int slot) const { return m_maps[offsetOf(static_cast<int>(map)) + slot]; }
    /// The kind must have a `map`.
    bool has(int kind, int slot) const;
    /// False only if nothing on that map touches the box on that way.
    bool mayLieAlong(Map map, const Box& box, Vector way) const;
    /// The first thing on that map that the box touches on that way.
    std::optional<int> firstAlong(Map map, const Box& box, Vector way) const;

    void add(const Thing& thing);
    void setState(int index, Thing::State state);
    void moveTo(int index, Vector place);
    /// For all but its place, its state and whether it holds the wave.
    Thing& edit(int index) { return m_things[index]; }
    void clear();
    /// Drops the things that have gone.
    void settle();

    /// In the frame's units.
    Rect areaOf(const Thing& thing) const;
    void draw(Frame& frame) const;
    void inspect(Inspection& fields) const;

private:
    std::size_t offsetOf(int map) const { return static_cast<std::size_t>(map) * m_space.cellCount(); }
    /// Enters the thing in the counts and maps, or with −1 takes it out.
    void enter(const Thing& thing, int change);
    void mark(const Thing& thing, int change);

    const logic::Program* m_program = nullptr;
    Space m_space;
    int m_unitsPerCell = 0;
    std::vector<Thing> m_things;
    std::vector<std::uint16_t> m_maps;
    std::vector<int> m_counts;
    int m_total = 0;
    int m_holdingWave = 0;
    int m_obstacles = 0;
};

} // namespace quarters::flyers
