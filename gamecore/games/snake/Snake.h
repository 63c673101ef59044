// Snake: eat, grow, and do not hit anything. Several snakes race for the same fruit.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/Game.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/games/snake/FruitCells.h"
#include "gamecore/games/snake/Pace.h"
#include "gamecore/games/snake/Racer.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/Steering.h"
#include "gamecore/grid/Trail.h"

#include <bitset>
#include <memory>
#include <optional>

namespace quarters::snake {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t { Up, Right, Down, Left, Faster, Slower, TurnLeft, TurnRight };

class Snake {
public:
    using Rules = snake::Rules;
    using Options = snake::Options;

    Snake(const Rules& rules, std::uint64_t seed);
    /// The options only decide which buttons a person is given: the game obeys them all.
    Snake(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t seed)
        : Snake(rules, seed)
    {
    }

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// A snake that seems about to crash waits instead, since its player may yet have turned.
    void beginGuessing() { m_isGuessing = true; }
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    int headway() const { return fruitEaten(); }
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    // What a player can see.
    const Rules& rules() const { return m_level->rules; }
    int seats() const { return static_cast<int>(m_racers.size()); }
    const Racer& racer(int seat) const { return m_racers[seat]; }
    const Cells& fruit() const { return m_fruit; }
    bool hasPlacedFruit() const { return m_level->hasPlacedFruit; }
    bool nextFruitWinsFor(int seat) const { return racer(seat).fruitEaten + 1 == m_level->fruitToWin; }
    /// Whether that seat's head could move there now, if no other snake moved.
    bool isSafeFor(int seat, Cell cell) const
    {
        return !racer(seat).blocksAsItMoves(cell) && !isAnothers(seat, cell);
    }
    /// Whether another head could enter that cell on its next move.
    bool isContested(int seat, Cell cell) const;

    // The same of the first seat.
    const Trail& trail() const { return racer(0).trail; }
    const Pace& pace() const { return racer(0).pace; }
    Direction heading() const { return racer(0).steering.heading(); }
    int fruitEaten() const { return racer(0).fruitEaten; }
    bool nextFruitWins() const { return nextFruitWinsFor(0); }
    int growthOwed() const { return racer(0).growthOwed; }
    bool isSafe(Cell cell) const { return isSafeFor(0, cell); }

private:
    /// Constant, and so shared between copies of the game.
    struct Level {
        Rules rules;
        std::vector<Start> starts;
        FruitCells orchard;
        int fruitToWin = 0;
        bool hasPlacedFruit = false;
        Ranking ranking = Ranking::HighestScore;
    };
    using Seats = std::bitset<maxSeats>;

    static constexpr int cellSize = 10;

    static Point centerOf(Cell cell)
    {
        return {cell.x * cellSize + cellSize / 2, cell.y * cellSize + cellSize / 2};
    }
    bool isParty() const { return seats() > 1; }
    Color colorOf(int seat) const { return isParty() ? partyColor(seat) : Color::Green; }
    bool isAnothers(int seat, Cell cell) const;

    Trail layOut(int seat) const;
    void obey(Racer& racer, Key key) const;
    void bringBack(int seat);
    Seats crashesAmong(Seats movers) const;
    void move(int seat, Events& events);
    void eat(int seat, Cell cell, Events& events);
    void clearFruit(Cell cell);
    void crash(int seat, Events& events);
    void takeOff(int seat, Ticks wait);
    void scatterFruit();

    bool hasReachedGoal() const;
    Ranks ranks() const;
    void judgeAlone(Events& events);
    void judgeParty(Events& events);
    void celebrate(int seat, Events& events) const;

    Tile lookOf(int seat) const;
    Tile tileAt(Cell cell) const;
    void drawSeat(Frame& frame, int seat) const;
    void drawReadouts(Frame& frame) const;
    void drawPartyReadouts(Frame& frame) const;
    std::vector<Readout> figuresOf(int seat) const;

    std::shared_ptr<const Level> m_level;
    Random m_random;
    Cells m_fruit;
    std::vector<Racer> m_racers;
    ChangeLog m_changes{0};
    TimeLimit m_clock;
    std::int64_t m_moves = 0;
    Outcome m_outcome = Outcome::Playing;
    bool m_isGuessing = false;
};

} // namespace quarters::snake
