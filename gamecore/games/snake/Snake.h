// Snake: eat, grow, and do not hit anything. Several snakes race for the same fruit.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Goal.h"
#include "gamecore/games/snake/FruitCells.h"
#include "gamecore/games/snake/Pace.h"
#include "gamecore/games/snake/Racer.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/grid/Snakes.h"

#include <memory>

namespace quarters::snake {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t { Up, Right, Down, Left, Faster, Slower, TurnLeft, TurnRight };

class Snake {
public:
    using Rules = snake::Rules;
    using Options = SteeringOptions;

    Snake(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// A snake that seems about to crash waits instead, since its player may yet have turned.
    void beginGuessing() { m_isGuessing = true; }
    Status status() const;
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    int headway() const { return racer(0).fruitEaten; }
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    // What a player can see.
    const Rules& rules() const { return m_level->rules; }
    const Snakes<Racer>& snakes() const { return m_racers; }
    int seats() const { return m_racers.seats(); }
    const Racer& racer(int seat) const { return m_racers[seat]; }
    const Cells& fruit() const { return m_fruit; }
    bool hasPlacedFruit() const { return m_level->hasPlacedFruit; }
    bool nextFruitWinsFor(int seat) const { return racer(seat).fruitEaten + 1 == m_level->fruitToWin; }
    /// Whether that seat's head could move there now, if no other snake moved.
    bool isSafeFor(int seat, Cell cell) const
    {
        return !racer(seat).blocks(cell, racer(seat).growthOwed == 0) && !m_racers.isAnothers(seat, cell);
    }

private:
    /// It is constant, so copies of the game share it.
    struct Level {
        Rules rules;
        std::vector<Start> starts;
        FruitCells fruitCells;
        int fruitToWin = 0;
        bool hasPlacedFruit = false;
    };

    bool isParty() const { return m_level->starts.size() > 1; }
    Color colorOf(int seat) const { return racer(seat).look.color; }

    Racer layOut(int seat, bool isIntangible) const;
    void obey(Racer& racer, Key key) const;
    void bringBack(int seat);
    bool isClearOfRivals(int seat) const;
    void moveAll(SeatSet movers, Events& events);
    void move(int seat, Events& events);
    void eat(int seat, Cell cell, Events& events);
    void clearFruit(Cell cell);
    void crash(int seat, Events& events);
    void scatterFruit();

    bool isTaskDone() const;
    Ranks ranks() const;
    void judgeAlone(Events& events);
    void judgeParty(Events& events);
    void celebrate(int seat, Events& events) const;

    Tile groundAt(Cell cell) const;
    void drawSeat(Frame& frame, int seat) const;
    void drawReadouts(Frame& frame) const;
    void drawPartyReadouts(Frame& frame) const;
    std::vector<Readout> figuresOf(int seat) const;

    std::shared_ptr<const Level> m_level;
    Random m_random;
    Cells m_fruit;
    Snakes<Racer> m_racers;
    Goal m_goal;
    std::int64_t m_moves = 0;
    Outcome m_outcome = Outcome::Playing;
    bool m_isGuessing = false;
};

} // namespace quarters::snake
