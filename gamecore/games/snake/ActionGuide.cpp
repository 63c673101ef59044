#include "gamecore/games/snake/ActionGuide.h"

#include "gamecore/games/snake/Puzzle.h"
#include "gamecore/games/snake/Vocabulary.h"
#include "gamecore/grid/GridScout.h"
#include "gamecore/grid/PushDistances.h"

namespace quarters::snake {

namespace {

class SnakeActionGuide final : public ActionGuide {
public:
    explicit SnakeActionGuide(const Rules& rules) : m_cells(rules.arena().slotCount())
    {
        m_aims.hasOwnTask = rules.fruitToWin() > 0 || rules.players > 1;
        m_aims.lastsUntil = rules.hasTask() ? 0 : Ticks{rules.timeLimitSeconds} * ticksPerSecond;
        m_aims.barriers.set(wallKind);
        m_aims.toRaise[fruitsCounter]
            = rules.fruitToWin() > 0 || (!rules.hasTask() && rules.timeLimitSeconds == 0);
    }

    Aims ownAims() const override { return m_aims; }

    std::int64_t turnOf(const Game& game) const override
    {
        const Racer& own = snakeIn(game).racer(0);
        return 2 * own.tally.moves + (own.isOnBoard() ? 1 : 0);
    }

    bool addMoves(const Game& game, const Aims& /*aims*/, int breadth, Random& /*random*/,
                  std::vector<ActionMove>& moves) override
    {
        const Snake& now = snakeIn(game);
        const Racer& own = now.racer(0);
        if (now.rules().stepByKey) {
            for (const Direction way : allDirections)
                moves.push_back({{Press::of(way)}, ticksPerSecond});
            return true;
        }
        addSnakeSteps(own.steering, own.pace.movesPerSecond(), moves);
        if (!now.rules().speedKeys)
            return true;
        // At this speed a person can still turn in every move.
        constexpr int briskest = 10;
        if (const int speed = own.pace.movesPerSecond(); breadth > 2 && speed != briskest)
            moves.push_back({{Press::of(speed < briskest ? Key::Faster : Key::Slower)}, ticksPerSecond});
        return false;
    }

    void look(const Game& game, const Aims& aims, Sight& sight) override
    {
        const Snake& now = snakeIn(game);
        const Racer& own = now.racer(0);
        m_pushes.forgetPosition();
        lookAtGrid(now.logic(), SnakeList(now.snakes()).all(), sight);
        const bool wantsFruit
            = aims.toRaise[fruitsCounter] || aims.toRaise[lengthCounter] || aims.toRaise[logic::scoreCounter];
        for (const Cell cell : now.fruit())
            sight.things.push_back({.kind = fruitKind, .cell = cell, .isWanted = wantsFruit});
        sight.builtInCounts[fruitKind] = static_cast<int>(now.fruit().size());
        sight.score = own.tally.score;
        sight.gains = Sight::step
            * ((wantsFruit ? own.tally.fruitEaten : 0)
               + (aims.toRaise[lengthCounter] ? own.trail.length() + own.growthOwed : 0));
        sight.situation = Hash().add(own.tally.fruitEaten).add(own.pace.movesPerSecond()).value();
    }

    int prospectsOf(const Game& game, const Aims& /*aims*/, const Sight& sight) override
    {
        const Snake& now = snakeIn(game);
        const Racer& own = now.racer(0);
        if (!own.isOnBoard())
            return -Sight::step;
        const int needed = own.trail.length() + own.growthOwed;
        const auto report = m_scout.scout(now.logic(), SnakeList(now.snakes()).all(), sight, {needed});
        // A dead end is no trap while there is something to get in it, which may win.
        const bool isTrapped = report.room < needed && !report.distance;
        return -costOfDistance(report.distance) - (isTrapped ? 3 * Sight::step : 0);
    }

    std::optional<int> cellsToPush(const Game& game, Cell from, Cell to) override
    {
        const Snake& now = snakeIn(game);
        return m_pushes.between(from, to, now.racer(0).trail, now.logic().things);
    }

    std::size_t bytesOf(const Game& game) const override
    {
        const Snake& now = snakeIn(game);
        return sizeof(Puzzle) + bytesOfGrid(now.logic(), now.rules().arena(), now.seats())
            + 2 * sizeof(Cell) * now.fruit().size();
    }

    std::size_t bytesOfPlayer(std::string_view /*kind*/) const override
    {
        return bytesPerCellOfAPlayer * m_cells;
    }

private:
    std::size_t m_cells;
    Aims m_aims;
    GridScout m_scout;
    PushDistances m_pushes;
};

} // namespace

std::unique_ptr<ActionGuide> createActionGuide(const Setup& setup)
{
    return std::make_unique<SnakeActionGuide>(RuleList<Rules>::described().read(setup.rules));
}

} // namespace quarters::snake
