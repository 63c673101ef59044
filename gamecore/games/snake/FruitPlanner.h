// Plans for levels on which no way through every cell is known. It goes for a fruit when it could
// get back to its own tail afterwards, and otherwise coils up and looks for a better moment or way. The
// longer it waits the more it dares, so that every game ends.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/games/snake/Snake.h"

#include <functional>
#include <optional>

namespace quarters::snake {

class FruitPlanner {
public:
    explicit FruitPlanner(std::uint64_t seed) : m_random(seed) {}

    /// Returns at least one move. The plan stays valid until the snake eats.
    std::vector<Direction> plan(const Snake& game);

private:
    /// The snake as it would be after some moves.
    struct Future {
        Trail trail;
        int growthOwed = 0;
        Direction heading = Direction::Right;

        void move(Direction direction, int growthPerFruit);
        Future after(const std::vector<Direction>& way, int growthPerFruit) const;
        /// The first move on which the head could enter a cell of the body.
        int clearsAt(Cell cell) const { return trail.placeFromTail(cell) + 1 + growthOwed; }
    };

    struct Step {
        Cell cell;
        int time = 0;
        int parent = 0;
        Direction direction = Direction::Up;
    };

    /// Spreads from the head until isGoal(step) holds, and says whether it did. Body cells open
    /// `delay` moves after the tail leaves them.
    bool explore(const Future& future, int delay, const std::function<bool(const Step&)>& isGoal);
    /// The shortest way to a fruit, or to `orTo` if that is nearer. It is empty if there is none.
    std::vector<Direction> wayToFruit(const Future& now, std::optional<Cell> orTo = {});
    /// The shortest way may cut across a corridor and shut the snake in. This tries one by a random cell
    /// near the fruit, and gives it if it is safe.
    std::vector<Direction> detourTo(Cell fruit, const Future& now, int growthPerFruit, int delay);
    bool canEscape(const Future& future, int delay);
    Direction waitingMove(const Future& now, int growthPerFruit);

    Random m_random;
    std::vector<Step> m_steps;
    std::vector<bool> m_seen;
    int m_movesWaited = 0;
    bool m_avoidsDeadEnds = false; ///< A placed fruit in a dead end has to be eaten last.
};

} // namespace quarters::snake
