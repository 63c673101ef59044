// Keeps each player's lives. When it meets no ship, it waits for the wreck to fade, passes the turn, and
// sends the next ship in; when none remain, it leaves a GameOver. In a crew each player has a maker of their
// own, which with no ship left waits for the next wave.
#pragma once

#include "gamecore/flyers/Lives.h"
#include "gamecore/games/asteroids/Kinds.h"

#include <algorithm>
#include <optional>

namespace quarters::asteroids {

class ShipMaker : public Flyer {
public:
    static constexpr std::string_view kind = "ShipMaker";
    static constexpr int wreckedTicks = 2 * ticksPerSecond;
    static constexpr int readyTicks = ticksPerSecond / 2;
    /// After this long without a safe moment, the ship comes in shielded.
    static constexpr int patienceTicks = 3 * ticksPerSecond;

    explicit ShipMaker(const Rules& rules, Owner owner = {});

    /// Whose turn it is.
    int seat() const { return m_seat; }
    bool serves(int someSeat) const { return m_owner.covers(someSeat); }
    bool hasShips() const { return std::ranges::max(m_lives, {}, &flyers::Lives::count).count() > 0; }
    bool isSpent() const { return m_phase == Phase::Done; }
    bool isOutForGood() const { return m_lives[m_seat].isOutForGood(); }
    /// Counting the one in play.
    int ships(int ofSeat) const { return m_lives[ofSeat].count(); }
    /// Whether the next ship is due so soon that the turn can wait no longer for the last one's missiles.
    bool isOutOfTime() const { return m_phase == Phase::Wrecked && m_dueIn && *m_dueIn <= readyTicks; }

    bool isReadying() const { return m_phase == Phase::Readying; }
    Vector landingPad(const Rules& rules) const;

    // For a level's logic.
    void addShips(int ofSeat, int amount);
    void putOut(int ofSeat);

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
    enum class Phase : std::uint8_t { Readying, Flying, Wrecked, Done };

    void enter(Phase phase, int ticks = 0);
    /// The lives of that seat have changed between two ships.
    void reconsider(int ofSeat);
    void loseShip(const Rules& rules);
    void launch(Stage& stage);
    void passTurn(Stage& stage);

    Phase m_phase = Phase::Readying;
    int m_ticksLeft = readyTicks;
    int m_patience = 0;         ///< The first ship does not wait.
    std::optional<int> m_dueIn; ///< Ticks until the next ship must come, where the rules set a limit.
    Owner m_owner;
    int m_seat;
    std::array<flyers::Lives, flyers::largestCrew> m_lives;

    // What it met in this tick.
    bool m_metShip = false;
    bool m_metMissile = false;
    bool m_isSafe = true;
};

} // namespace quarters::asteroids
