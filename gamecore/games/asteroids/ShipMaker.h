// Keeps each player's ships. When it meets none in play, it lets the dust settle, passes the turn,
// and sends the next one in; when none remain, it leaves a GameOver. In a crew each player has a maker of
// their own, which with no ship left waits for the next wave.
#pragma once

#include "gamecore/flyers/Cabinet.h"
#include "gamecore/games/asteroids/Kinds.h"

#include <algorithm>
#include <optional>

namespace quarters::asteroids {

class ShipMaker : public Flyer {
public:
    static constexpr std::string_view kind = "ShipMaker";
    static constexpr int mourningTicks = 2 * ticksPerSecond;
    static constexpr int readyTicks = ticksPerSecond / 2;
    /// After this long without a safe moment, the ship comes in shielded.
    static constexpr int patienceTicks = 3 * ticksPerSecond;

    explicit ShipMaker(const Rules& rules, Owner owner = {});

    /// Whose turn it is.
    int seat() const { return m_seat; }
    bool serves(int someSeat) const { return m_owner.covers(someSeat); }
    bool hasShips() const { return std::ranges::max(m_ships) > 0; }
    bool isSpent() const { return m_phase == Phase::Done; }
    /// Counting the one in play.
    int ships(int ofSeat) const { return m_ships[ofSeat]; }
    /// Whether the next ship is due so soon that the turn can wait no longer for the last one's missiles.
    bool isOutOfTime() const { return m_phase == Phase::Mourning && m_dueIn && *m_dueIn <= readyTicks; }

    void beginInteractions();
    void meet(const Asteroid& rock, Stage& stage);
    void meet(const Missile& missile);
    void meet(const Ship& ship);
    void meet(const Saucer& /*saucer*/) { m_isSafe = false; }
    void meet(const SaucerMissile& /*missile*/) { m_isSafe = false; }
    void meet(const ScoreKeeper& keeper, Stage& stage);
    void meet(const WaveMaker& maker);
    void meet(const Farewell& farewell);
    void tick(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    enum class Phase : std::uint8_t { Readying, Flying, Mourning, Done };

    void enter(Phase phase, int ticks = 0);
    Vector landingPad(const Rules& rules) const;
    void mourn(const Rules& rules);
    void launch(Stage& stage);
    void passTurn(Stage& stage);

    Phase m_phase = Phase::Readying;
    int m_ticksLeft = readyTicks;
    int m_patience = 0;         ///< The first ship does not wait.
    std::optional<int> m_dueIn; ///< Ticks until the next ship must come, where the rules set a limit.
    Owner m_owner;
    int m_seat;
    int m_wave;
    bool m_hasGone = false;
    std::array<int, flyers::largestCrew> m_ships{};
    std::array<std::int64_t, flyers::largestCrew> m_freeShipsGiven{};

    // What it met in this tick.
    bool m_metShip = false;
    bool m_metMissile = false;
    bool m_isSafe = true;
};

} // namespace quarters::asteroids
