// What a game tells the solver about levels that run in real time: which moves are worth trying, and what
// there is to see in a position. It is always about the first seat. The solver decides when a key can be
// pressed.
#pragma once

#include "gamecore/base/Cell.h"
#include "gamecore/base/Random.h"
#include "gamecore/game/Game.h"

#include <bitset>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <vector>

namespace quarters {

namespace logic {
class Interpreter;
}

struct Press {
    int button = 0;
    int after = 0;     ///< The least ticks since the press before it, or since the move began.
    int holdTicks = 0; ///< With 0 it is a tap. A button that is down already just stays down.

    static Press of(auto key, int after = 0, int holdTicks = 0)
    {
        return {static_cast<int>(key), after, holdTicks};
    }
};

/// It ends when the guide's turnOf() changes, or else after mostTicks. Presses not made by then are left out.
struct ActionMove {
    std::vector<Press> presses;
    int mostTicks = 0;
    bool endsWithComputer = false; ///< After the presses, the game's best computer player takes over.
};

/// What is worth going for. Kinds and counters are numbered as in the level's logic::Program.
struct Aims {
    using Numbers = std::bitset<192>;

    Numbers needed;          ///< The kinds that are there to be touched, destroyed or moved.
    Numbers toClear;         ///< The kinds that should go.
    Numbers barriers;        ///< The kinds that are only in the way.
    Numbers toRaise;         ///< The counters that should rise.
    bool hasOwnTask = false; ///< The game's own rules give a way to win, whatever the sentences say.
    Ticks lastsUntil = 0;    ///< Until then, merely to go on playing brings the win nearer.
};

struct SeenThing {
    int kind = 0;
    Cell cell; ///< Its top left.
    int hitsLeft = 0;
    bool isWanted = false; ///< The solver says whether it is worth going to now.
};

struct Sight {
    /// What one step towards the win is worth, such as a fruit, a line or a hit.
    static constexpr int step = 10'000;

    const logic::Interpreter* sentences = nullptr; ///< It may be inactive.
    std::vector<SeenThing> things;
    std::array<int, 4> builtInCounts{}; ///< How many there are of each of the game's own kinds.
    std::int64_t score = 0;             ///< As the sentences count it.
    int round = 0;

    std::int64_t gains = 0; ///< The worth of all that has been achieved towards the aims by the game's rules.
    std::int64_t workLeft
        = 0; ///< Each fall of this is a gain too, but a rise is no loss: a new wave has come.

    // These three are hashes.
    std::uint64_t situation = 0; ///< What the player has changed, beyond the things and the counters.
    std::uint64_t place = 0;     ///< Roughly where the player is.
    std::uint64_t detail = 0;    ///< All else that tells two positions apart.
};

/// One is made for each thread of a search, so it may keep memory to work in.
class ActionGuide {
public:
    virtual ~ActionGuide() = default;

    /// Those of the game's own goal. The solver adds those of the sentences.
    virtual Aims ownAims() const = 0;
    /// It changes whenever there is a new choice to make, as after a snake's move or a piece's lock.
    virtual std::int64_t turnOf(const Game& /*game*/) const { return 0; }
    /// The button that ends a turn at once, if there is one.
    virtual std::optional<int> placingButton() const { return std::nullopt; }
    /// Adds at least one move. The more `breadth` there is above 0, the less likely ones it adds too. Gives
    /// whether it has left out none.
    virtual bool addMoves(const Game& game, const Aims& aims, int breadth, Random& random,
                          std::vector<ActionMove>& moves)
        = 0;

    /// Fills in a sight that is empty.
    virtual void look(const Game& game, const Aims& aims, Sight& sight) = 0;
    /// How promising the position is beyond what has been gained, in the units of Sight::step.
    virtual int prospectsOf(const Game& game, const Aims& aims, const Sight& sight) = 0;
    /// How many cells a thing has to be pushed to get there, in the position that look() saw last. It is none
    /// if it cannot be.
    virtual std::optional<int> cellsToPush(const Game& /*game*/, Cell from, Cell to)
    {
        return std::abs(to.x - from.x) + std::abs(to.y - from.y);
    }

    /// No less than a copy of the game takes in memory, and one of that kind of computer player.
    virtual std::size_t bytesOf(const Game& game) const = 0;
    virtual std::size_t bytesOfPlayer(std::string_view /*kind*/) const { return 4096; }
};

/// What it costs to be that many cells from something wanted. It stays below the step of getting there.
constexpr int costOfDistance(std::optional<int> cells)
{
    constexpr int most = 9 * Sight::step / 10;
    constexpr int cellsAtHalf = 40;
    return cells ? most * *cells / (*cells + cellsAtHalf) : most;
}

} // namespace quarters
