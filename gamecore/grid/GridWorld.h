// Snakes and things on one grid, as a level's logic sees them. It lasts for one tick or move of a game, which
// derives its own world from it to add its counters, its rules and any further kinds.
#pragma once

#include "gamecore/grid/GridThings.h"
#include "gamecore/grid/Snakes.h"
#include "gamecore/logic/Interpreter.h"

namespace quarters {

/// All that a game on a grid keeps for a level's logic. It is inactive in a level that has none.
struct GridLogic {
    GridLogic() = default;
    /// The maze is the one that the snakes' trails start with.
    GridLogic(const std::shared_ptr<const logic::Program>& program, const Maze& maze,
              const logic::Players& players, logic::Clock clock, std::uint64_t seed);

    bool isActive() const { return interpreter.isActive(); }
    /// Whether a head that entered that cell would crash into a thing or be killed by one.
    bool isHazard(Cell cell) const
    {
        return isActive() && things.arena().contains(cell)
            && (things.isObstacle(cell) || things.isDeadly(cell));
    }
    void draw(Frame& frame) const;
    void inspect(Inspection& fields, int seats) const;

    logic::Interpreter interpreter;
    GridThings things;
    logic::Clock clock;
};

/// The drawing with the built-in kinds of the layers that are there from the start, in its empty cells.
CellGrid withStartingLayers(CellGrid drawing, const logic::Program& program);

/// What every game on a grid offers to a level's logic, with its own kinds after the wall, and its counters.
logic::Vocabulary gridVocabulary(std::vector<logic::BuiltInKind> kinds,
                                 std::vector<logic::BuiltInCounter> counters);

class GridWorld : public logic::World {
public:
    /// `bottomWalls` are those that a new stage goes back to.
    template <typename Snake>
    GridWorld(Snakes<Snake>& snakes, GridLogic& logic, const CellGrid& bottomWalls, Events& events)
        : m_logic(logic)
        , m_things(logic.things)
        , m_changes(snakes.changes())
        , m_bottomWalls(bottomWalls)
        , m_events(events)
        , m_seats(snakes.seats())
    {
        for (int seat = 0; seat < m_seats; ++seat)
            m_snakes[seat] = &snakes[seat];
    }

    /// Places the layers that are there from the start, and runs the sentences for the first time.
    void start();

    // In each tick, a game calls these in this order. They are in GridTouches.cpp and GridMotion.cpp.
    /// Lets each mover push what lies at its target. Gives those that a thing stops.
    SeatSet clearTheWay(SeatSet movers);
    /// That snake's head has come from that cell, and touches what it finds. False if that kills it.
    bool arrive(int seat, Cell from);
    /// Things move, appear and expire. Gives the snakes that they kill.
    SeatSet moveThings();
    void runSentences();

    /// Grows or shrinks that snake, down to its head.
    void lengthen(int seat, int cells);
    void setWraps(bool wraps);

    std::optional<Vector> placeOf(int seat) const override;
    int count(int kind) const override { return m_things.count(kind); }
    int visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const override;
    bool isOn(int seat, int kind) const override;
    bool isUnder(const logic::Item& thing, int kind) const override;
    bool isFree(int kind, Cell cell) const override;
    void put(int kind, Vector place, char symbol, logic::Arrival arrival) override;
    void take(const logic::Item& thing) override;
    /// Clears the things and the walls that the level has added. A game also puts its snakes back.
    void clearStage() override;

protected:
    /// How long the snakes wait at the start of a new stage, so that their players can find them.
    static constexpr int stagePauseTicks = 3 * ticksPerSecond / 4;

    static void addToScore(std::int64_t& score, int amount)
    {
        score = std::clamp<std::int64_t>(score + amount, 0, logic::counterLimit);
    }

    /// Whether a thing of that kind covers that cell of the arena.
    virtual bool has(int kind, Cell cell) const;
    /// Takes away whatever of the game's own lies where a wall is about to be.
    virtual void makeRoomForWall(Cell /*cell*/) {}
    /// Whether nothing of the game's own lies in that cell of the arena: no wall, portal, snake or fruit.
    bool isBare(Cell cell) const;
    Events& events() const { return m_events; }

private:
    const logic::Kind& kindNumbered(int kind) const { return m_logic.interpreter.program().kinds[kind]; }
    const Arena& arena() const { return m_things.arena(); }
    bool isWall(Cell cell) const { return m_snakes[0]->trail.isWall(cell); }
    bool isUnderSnake(Cell cell) const;
    bool isClearOfSnakes(Cell corner, int size) const;
    void setWall(Cell cell, bool isThere);

    bool push(int seat, SeatSet movers);
    /// False if it kills.
    bool touch(int index, int seat);

    void stepThing(int index, SeatSet& killed);
    void touchHeads(int index, std::optional<Cell> from, SeatSet& killed);
    /// The heading along which that thing moves now, which also becomes its own. None if it stays.
    std::optional<int> wayOf(const GridThing& thing) const;
    std::optional<int> bounceOf(const GridThing& thing) const;
    std::optional<int> trackOf(const GridThing& thing) const;
    std::optional<int> chaseOf(const GridThing& thing) const;
    /// Whether walls, edges or solid things keep it from moving along that heading.
    bool isStopped(const GridThing& thing, int heading) const;

    std::array<GridSnake*, maxSeats> m_snakes{};
    GridLogic& m_logic;
    GridThings& m_things;
    ChangeLog& m_changes;
    const CellGrid& m_bottomWalls;
    Events& m_events;
    int m_seats;
};

} // namespace quarters
