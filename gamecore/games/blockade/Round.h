// One round: snakes that move until at most one side still does, or a sentence of the level gives it to
// somebody.
#pragma once

#include "gamecore/games/blockade/Rider.h"
#include "gamecore/grid/GridWorld.h"
#include "gamecore/logic/LiveRules.h"

#include <memory>
#include <optional>

namespace quarters::blockade {

/// It is constant, so the rounds of a match and their copies share it.
struct Level {
    Rules rules;
    std::vector<Start> starts;
    std::uint64_t seed = 0;
    Teams teams{rules.teams};
};

class Round {
public:
    /// The first round of a match.
    explicit Round(std::shared_ptr<const Level> level) : Round(std::move(level), nullptr) {}
    /// The round after this one. Only the count of each seat's deaths carries on.
    Round next() const { return {m_level, this}; }

    /// One tick passes in a round that is not over. Gives the snakes that it puts out. They stay where they
    /// were, as walls.
    SeatSet tick(Events& events);
    /// From now on a snake that would crash waits instead, and no sentence ends anything.
    void beginGuessing();
    /// That snake moves no more, as if it had crashed where it is.
    void stop(int seat);
    /// For a seat that has left the match before this round begins.
    void takeOff(int seat);

    const Level& level() const { return *m_level; }
    const Snakes<Rider>& snakes() const { return m_snakes; }
    const Teams& teams() const { return m_level->teams; }
    const GridLogic& logic() const { return m_logic; }
    int seats() const { return m_snakes.seats(); }
    Steering& steering(int seat) { return m_snakes[seat].steering; }
    const Steering& steering(int seat) const { return m_snakes[seat].steering; }
    const Trail& trail(int seat) const { return m_snakes[seat].trail; }
    const Maze& maze() const { return m_snakes.maze(); }
    const Arena& arena() const { return maze().arena(); }
    Cell ahead(int seat, Direction direction) const { return trail(seat).ahead(direction); }
    Cell head(int seat) const { return trail(seat).head(); }
    Ticks ticks() const { return m_ticks; }
    /// In how many ticks any snake has moved.
    int moves() const { return m_moves; }
    /// Whether a head could enter that cell in the next move and live, if no other head did.
    bool isFree(Cell cell) const;

    bool isMoving(int seat) const { return m_snakes[seat].isMoving(); }
    bool movesNextTick(int seat) const { return m_snakes[seat].isDue() && isMoving(seat) && m_pause == 0; }
    int movingCount() const { return m_movingCount; }
    int movingSides() const { return teams().exist() ? teams().sidesAmong(moving()) : m_movingCount; }
    bool isOver() const { return hasTooFewMoving() || winsByLogic().any(); }
    /// A seat of the side that has won a round that is over. There is none in a draw, or when a snake that
    /// races alone is out.
    std::optional<int> winner() const;
    /// Of the other sides' snakes that move, the one whose head is nearest. If there is none, any seat.
    int nearestRival(int seat) const;

    void inspect(Inspection& fields) const;

private:
    class World;

    Round(std::shared_ptr<const Level> level, const Round* previous);

    bool hasTooFewMoving() const { return movingSides() < std::min(2, seats()); }
    SeatSet moving() const;
    SeatSet winsByLogic() const { return m_logic.interpreter.winners() & ~m_left; }

    /// The world is null in a level without logic.
    void move(SeatSet movers, World* world);
    void moveWhereSafe(SeatSet movers, World* world);
    /// Gives the movers that do not crash.
    SeatSet survivorsAmong(SeatSet movers, World* world);
    /// False if a thing at its target kills it.
    bool advance(int seat, World* world);
    void crash(int seat, Cell into);
    /// They die in the cells where they are.
    void kill(SeatSet killed);
    void stopLosers();

    std::shared_ptr<const Level> m_level;
    logic::LiveRules<Rules> m_rules;
    Snakes<Rider> m_snakes;
    GridLogic m_logic;
    int m_number = 1;
    int m_movingCount = 0;
    int m_moves = 0;
    Ticks m_ticks = 0;
    int m_pause = 0; ///< For how many ticks the snakes wait at the start of a new stage.
    SeatSet m_left;  ///< The seats that have left the match, for which no win counts.
    bool m_isGuessing = false;
};

} // namespace quarters::blockade
