// Snake: eat, grow, and do not hit anything.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/Game.h"
#include "gamecore/games/snake/Orchard.h"
#include "gamecore/games/snake/Pace.h"
#include "gamecore/games/snake/Rules.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/Steering.h"
#include "gamecore/grid/Trail.h"

#include <memory>
#include <optional>

namespace quarters::snake {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t { Up, Right, Down, Left, Faster, Slower };

class Snake {
public:
    using Rules = snake::Rules;

    Snake(const Rules& rules, std::uint64_t seed);

    void step(const Input& input, Events& events);
    Status status() const { return {.outcome = m_outcome, .scores = {m_score}}; }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    int headway() const { return m_fruitEaten; }
    void drawAsGhost(Frame& frame) const;

    // What a player can see.
    const Rules& rules() const { return m_level->rules; }
    const Trail& trail() const { return m_trail; }
    const Cells& fruit() const { return m_fruit; }
    const Pace& pace() const { return m_pace; }
    Direction heading() const { return m_steering.heading(); }
    int fruitEaten() const { return m_fruitEaten; }
    bool hasPlacedFruit() const { return m_level->hasPlacedFruit; }
    bool nextFruitWins() const { return m_fruitEaten + 1 == m_level->fruitToWin; }
    int growthOwed() const { return m_growthOwed; }
    /// Whether the head could move there now.
    bool isSafe(Cell cell) const
    {
        return !m_trail.blocks(cell) || (cell == m_trail.tail() && m_growthOwed == 0);
    }

private:
    /// Constant, and so shared between copies of the game.
    struct Level {
        Rules rules;
        Orchard orchard;
        int fruitToWin = 0;
        bool hasPlacedFruit = false;
        Ranking ranking = Ranking::HighestScore;
    };

    void obey(Key key);
    void move(Events& events);
    void eat(Cell cell, Events& events);
    void end(Outcome outcome, Events& events);
    void scatterFruit();
    void drawReadouts(Frame& frame) const;

    std::shared_ptr<const Level> m_level;
    Random m_random;
    Trail m_trail;
    ChangeLog m_changes;
    Steering m_steering;
    Pace m_pace;
    TimeLimit m_clock;
    Cells m_fruit;
    int m_growthOwed = 0;
    int m_fruitEaten = 0;
    std::int64_t m_moves = 0;
    std::int64_t m_score = 0;
    bool m_hasCrashed = false;
    Outcome m_outcome = Outcome::Playing;
};

} // namespace quarters::snake
