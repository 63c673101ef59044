// What the solver's guides for Snake and Blockade share: the moves of a snake, and a look round from its
// head.
#pragma once

#include "gamecore/game/ActionGuide.h"
#include "gamecore/grid/GridWorld.h"

namespace quarters {

/// Adds going straight on, and the two turns. A turn is pressed half way between two moves, as a person aims
/// to.
void addSnakeSteps(const Steering& steering, int movesPerSecond, std::vector<ActionMove>& moves);

/// Fills in the things, the walls, and where the snakes are.
void lookAtGrid(const GridLogic& logic, std::span<const GridSnake* const> snakes, Sight& sight);

/// No less than those snakes and their logic take in memory.
std::size_t bytesOfGrid(const GridLogic& logic, const Arena& arena, int seats);

/// A computer player keeps several flood fills.
inline constexpr std::size_t bytesPerCellOfAPlayer = 96;

/// The snakes of all seats, whatever else the game keeps about them.
class SnakeList {
public:
    template <typename Snake>
    explicit SnakeList(const Snakes<Snake>& snakes)
    {
        for (const Snake& snake : snakes)
            m_snakes[m_count++] = &snake;
    }

    std::span<const GridSnake* const> all() const { return std::span(m_snakes).first(m_count); }

private:
    std::array<const GridSnake*, maxSeats> m_snakes{};
    std::size_t m_count = 0;
};

/// Spreads from the first snake's head. It keeps its memory between runs.
class GridScout {
public:
    struct Question {
        int roomNeeded = 0;   ///< It stops once it has found so many cells, and something wanted.
        int growthPeriod = 0; ///< The tail waits once in so many moves, or with 0 never.
    };
    struct Report {
        std::optional<int> distance; ///< To the nearest thing that is wanted.
        int room = 0;
        int wantedOutOfReach = 0;
        int wantedInDeadEnds = 0;
    };

    Report scout(const GridLogic& logic, std::span<const GridSnake* const> snakes, const Sight& sight,
                 Question question);

private:
    enum Mark : std::uint8_t { Wanted = 1, Fatal = 2, Reached = 4 };
    struct Step {
        Cell cell;
        int distance = 0;
    };

    /// Gives how many things are wanted.
    int markThings(const GridLogic& logic, const Arena& arena, const Sight& sight);
    /// Notes what is in a cell that the snake can reach, and says whether it can go on from there.
    bool enter(Step step, std::uint8_t& mark, Report& report);

    std::vector<std::uint8_t> m_marks;
    std::vector<Step> m_steps;
};

} // namespace quarters
