// Snake: eat, grow, and do not hit anything. Several snakes race for the same fruit.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Goal.h"
#include "gamecore/games/snake/FruitCells.h"
#include "gamecore/games/snake/Pace.h"
#include "gamecore/games/snake/Racer.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/grid/GridWorld.h"
#include "gamecore/logic/LiveRules.h"

#include <memory>

namespace quarters::snake {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    Faster,
    Slower,
    TurnLeft,
    TurnRight,
    Undo,
    Redo,
    Hint
};

class Snake {
public:
    using Rules = snake::Rules;
    using Options = SteeringOptions;

    Snake(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    /// For a Puzzle, in place of step(). False if the move cannot be made, and then nothing has changed.
    bool makeMove(Direction direction, Events& events);
    /// For a Puzzle: a tick passes in the picture alone, or all that glides comes to rest at once.
    void tickPicture(int ticks = 1);
    void restPicture() { tickPicture(ticksPerSecond); }
    void leave(int seat, Events& events);
    /// A snake that seems about to crash waits instead, since its player may yet have turned.
    void beginGuessing()
    {
        m_isGuessing = true;
        m_logic.interpreter.beginGuessing();
    }
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    int headway() const { return racer(0).tally.fruitEaten; }
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    /// One of the counters that sentences can read, except for the seconds.
    std::int64_t counter(int seat, int builtIn) const;
    std::uint64_t randomState() const { return m_random.state(); }

    // What a player can see.
    const Rules& rules() const { return m_rules.common(); }
    const GridLogic& logic() const { return m_logic; }
    const Snakes<Racer>& snakes() const { return m_racers; }
    int seats() const { return m_racers.seats(); }
    std::int64_t moves() const { return m_moves; }
    bool isOver() const { return m_outcome != Outcome::Playing; }
    const Racer& racer(int seat) const { return m_racers[seat]; }
    const Cells& fruit() const { return m_fruit; }
    bool hasFruit(Cell cell) const;
    bool hasPlacedFruit() const { return m_level->hasPlacedFruit; }
    bool nextFruitWinsFor(int seat) const { return fruitOfSide(seat) + 1 == m_level->fruitToWin; }
    /// Whether that seat's head could move there now, if no other snake moved.
    bool isSafeFor(int seat, Cell cell) const
    {
        return !racer(seat).blocks(cell, racer(seat).growthOwed == 0) && !m_racers.isAnothers(seat, cell)
            && !m_logic.isHazard(cell);
    }

private:
    class World;

    /// It is constant, so copies of the game share it.
    struct Level {
        std::vector<Start> starts;
        FruitCells fruitCells;
        CellGrid bottomWalls;
        int fruitToWin = 0;
        bool hasPlacedFruit = false;
        bool isWonByClearing = false; ///< Eating all the placed fruit wins, or else filling the board.
        Teams teams;
    };

    bool isParty() const { return m_level->starts.size() > 1; }
    const Teams& teams() const { return m_level->teams; }
    Color colorOf(int seat) const { return racer(seat).look.color; }

    // Starts.cpp puts snakes on the board.
    Racer layOut(int seat, int length, bool isIntangible) const;
    void startAgain(int seat, int length, bool isIntangible, Ticks wait);
    void bringBack(int seat);
    bool isClearOfRivals(int seat) const;

    void obey(int seat, Key key);
    /// The world is null in a level without logic.
    void advance(SeatSet movers, World* world, Events& events);
    SeatSet crashesAmong(SeatSet movers, World* world);
    /// Gives those same snakes. They have run into what is ahead, unless something has killed them where they
    /// are.
    SeatSet crashAll(SeatSet crashing, Events& events, bool areKilled = false);
    void move(int seat, Events& events);
    void placeFruit(Cell cell);
    void eat(int seat, Cell cell, Events& events);
    void clearFruit(Cell cell);
    void crash(int seat, Cell into, Events& events);
    void scatterFruit();

    std::int64_t fruitOfSide(int seat) const;
    std::int64_t scoreOfSide(int seat) const;
    bool isTaskDone() const;
    Ranks ranks() const;
    void judge(Events& events);
    void judgeAlone(Events& events);
    void judgeParty(Events& events);
    void celebrate(int seat, Events& events) const;

    Tile groundAt(Cell cell) const;
    void drawSeat(Frame& frame, int seat) const;
    void drawReadouts(Frame& frame) const;
    void drawPartyReadouts(Frame& frame) const;
    bool involvesFruit() const;
    std::vector<Readout> figuresOf(int seat) const;

    std::shared_ptr<const Level> m_level;
    logic::LiveRules<Rules> m_rules;
    Random m_random;
    Cells m_fruit;
    Snakes<Racer> m_racers;
    GridLogic m_logic;
    Goal m_goal;
    std::int64_t m_moves = 0;
    Outcome m_outcome = Outcome::Playing;
    bool m_isGuessing = false;
    int m_ticksSinceMove = ticksPerSecond; ///< Only for the picture of a puzzle.
};

} // namespace quarters::snake
