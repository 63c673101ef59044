// Blockade: a match of rounds between two to eight snakes, with the pauses between them.
#pragma once

#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/blockade/Round.h"

#include <bitset>
#include <memory>

namespace quarters::blockade {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t { Up, Right, Down, Left, TurnLeft, TurnRight };

class Blockade {
public:
    using Rules = blockade::Rules;
    using Options = blockade::Options;

    static constexpr int crashTicks = 80;
    static constexpr int beatTicks = 30;
    static constexpr int readyTicks = 3 * beatTicks;

    /// The options only decide which buttons a person is given: the game obeys them all.
    Blockade(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// A snake that seems about to crash waits instead, since its player may yet have turned.
    void beginGuessing() { m_isGuessing = true; }
    Status status() const { return m_status; }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    Mood mood(int seat) const;

    // What a player can see.
    const Rules& rules() const { return *m_rules; }
    const Round& round() const { return m_round; }
    bool movesNextTick() const
    {
        return m_phase == Phase::Moving && m_progress + rules().movesPerSecond >= ticksPerSecond;
    }

private:
    enum class Phase : std::uint8_t { Moving, ShowingCrash, GettingReady };

    static constexpr int cellSize = 10;

    void obey(int seat, Key key);
    void run(Events& events);
    void showCrash(int seat, Events& events);
    void endRound(Events& events);
    void beginRound(Events& events);
    void getReady(Events& events);
    void enter(Phase phase);

    /// The cell that shows where a seat crashed: the one it hit, or at the arena's edge its head.
    Cell crashSite(int seat) const;
    void drawCrash(Frame& frame, int seat) const;

    void drawBanner(Frame& frame) const;

    std::shared_ptr<const Rules> m_rules;
    std::vector<Start> m_starts;
    Round m_round;
    std::bitset<maxSeats> m_left;
    Status m_status{.level = 1};
    int m_draws = 0;
    int m_mostMoves = 0; ///< In any round that has ended.
    int m_lastToCrash = 0;
    bool m_isGuessing = false;
    Phase m_phase = Phase::Moving;
    Ticks m_phaseTicks = 0;
    int m_progress = 0; ///< Towards the next move, in sixtieths.
};

} // namespace quarters::blockade
