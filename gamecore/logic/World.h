// What the interpreter asks of a game, and what it tells a game to do. A game implements this for the length
// of one run of the sentences. Kinds and counters are numbered as in the Program, and places are in cells.
#pragma once

#include "gamecore/base/Fixed.h"
#include "gamecore/game/Input.h"
#include "gamecore/logic/Program.h"

#include <functional>
#include <optional>

namespace quarters::logic {

/// One thing, of the designer's kinds or of the game's own.
struct Item {
    int kind = 0;
    Vector place; ///< Its top left.
    int id = 0;   ///< The world's own mark for it, which must hold until the run of the sentences is over.
};

/// Something that the game's step did to a thing.
struct Fact {
    enum class Word : std::uint8_t { Touched, Destroyed };

    Word word = Word::Touched;
    std::optional<int> seat; ///< None if no player caused it.
    Item thing;
    bool isGone = false; ///< It was collected or destroyed, and so its id means nothing.
};

enum class Arrival : std::uint8_t {
    AtTheStart, ///< Of the game or a stage. Nothing needs a warning then.
    InPlay,
};

class World {
public:
    virtual ~World() = default;

    /// Those for whom the game goes on, even if they are waiting for their next life.
    virtual SeatSet seatsInPlay() const = 0;
    /// The top left of the cell-sized square round the player's head, ship or piece. None while it is away.
    virtual std::optional<Vector> placeOf(int seat) const = 0;
    /// A built-in counter, except for the seconds, which the interpreter keeps.
    virtual std::int64_t counter(int seat, int builtIn) const = 0;
    virtual int count(int kind) const = 0;
    /// Calls the visitor with each thing of that kind, until it returns false. Gives the number of cells and
    /// things that it had to look at.
    virtual int visit(int kind, const std::function<bool(const Item&)>& visitor) const = 0;
    virtual bool isOn(int seat, int kind) const = 0;
    /// Whether that thing lies under one of that kind.
    virtual bool isUnder(const Item& thing, int kind) const = 0;
    /// Whether a thing of that kind would fit there, on cells that hold nothing but what players pass over.
    virtual bool isFree(int kind, Cell cell) const = 0;

    /// The first layers have been placed, and the sentences are about to run for the first time.
    virtual void finishSetUp() {}
    /// Adds to a built-in counter, which must stop at its limits.
    virtual void add(int seat, int builtIn, int amount) = 0;
    /// `symbol` chooses the variety of a built-in kind. Past maxThings, nothing appears.
    virtual void put(int kind, Vector place, char symbol, Arrival arrival) = 0;
    /// Does nothing if the thing has gone already.
    virtual void take(const Item& thing) = 0;
    /// Clears the things, and puts the players back at their starts.
    virtual void clearStage() = 0;
    /// With no seat, the rule changes for everyone.
    virtual void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) = 0;
};

constexpr Vector placeOfCell(Cell cell)
{
    return {cell.x, cell.y};
}

constexpr Cell nearestCell(Vector place)
{
    return {place.x.rounded(), place.y.rounded()};
}

} // namespace quarters::logic
