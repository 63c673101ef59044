// What the engine asks of any game and of any computer player. Games do not derive from these:
// they are plain values, which GameWrapper.h adapts.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/game/Frame.h"
#include "gamecore/game/Input.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/game/Status.h"

#include "gamecore/game/Tune.h"
#include <memory>

namespace quarters {

class Game {
public:
    virtual ~Game() = default;

    virtual std::unique_ptr<Game> clone() const = 0;
    /// Becomes a copy of another game of the same type, in the memory that it has already.
    virtual void assign(const Game& other) = 0;
    /// One tick. Presses and releases of a button alternate, and no step follows the end.
    virtual void step(const Input& input, Events& events) = 0;
    /// Before a step: that seat's player has gone, and the others play on. The match sees to the ranks.
    virtual void leave(int /*seat*/, Events& /*events*/) {}
    /// This copy will be stepped ahead of what some seats have pressed, and then thrown away. From now on it
    /// holds back whatever would be jarring to take back, such as a crash.
    virtual void beginGuessing() {}
    virtual Status status() const = 0;
    virtual void inspect(Inspection& fields) const = 0;
    virtual void draw(Frame& frame) const = 0;

    /// How far that seat has come in a race. It never falls.
    virtual std::int64_t headway(int seat) const { return status().scores[seat]; }
    /// Adds the player's own figure, faintly, to the picture of another game under the same rules.
    virtual void drawAsGhost(Frame& /*frame*/) const {}
    /// Marks in this game's picture the one move of a puzzle that leads to that game.
    virtual void drawMoveTo(const Game& /*next*/, Frame& /*frame*/) const {}
    /// For the music that the player of that seat hears.
    virtual Mood mood(int /*seat*/) const { return {.level = status().level}; }
};

/// Presses buttons like anyone else, and looks only at what a player can see. Its effort is
/// counted in steps, not time, so that runs repeat.
class Bot {
public:
    virtual ~Bot() = default;

    /// The copy goes on exactly as this one would, so a search can try several futures against it.
    virtual std::unique_ptr<Bot> clone() const = 0;
    /// Called before every tick.
    virtual void act(const Game& game, Input& input) = 0;
};

} // namespace quarters
