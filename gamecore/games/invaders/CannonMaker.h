// Keeps one player's lives. When it meets no cannon, it waits for the wreck to burn out and sends
// the next; when none remain, it leaves a GameOver, or in a crew waits for the next wave.
#pragma once

#include "gamecore/flyers/Lives.h"
#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class CannonMaker : public Flyer {
public:
    static constexpr std::string_view kind = "CannonMaker";
    static constexpr int wreckedTicks = 2 * ticksPerSecond;

    CannonMaker(int seat, int lives) : m_seat(seat), m_lives(lives) {}

    int seat() const { return m_seat; }
    bool isSpent() const { return lives() == 0 && m_phase == Phase::Readying; }
    bool isOutForGood() const { return m_lives.isOutForGood(); }
    /// Counting the cannon in play.
    int lives() const { return m_lives.count(); }
    /// True for the one tick at which the other player may take over.
    bool hasEndedTurn() const { return m_phase == Phase::TurnEnded; }

    /// Where the muzzle of each new cannon is.
    int start(const Rules& rules) const;
    /// For a level's logic. The amount may be negative.
    void addLives(int amount);

    void beginInteractions();
    void meet(const Cannon& cannon);
    void meet(const Signal& /*signal*/) { m_metSignal = true; }
    void meet(const Invasion& /*invasion*/) { m_lives.loseAll(); }
    void meet(const ScoreKeeper& keeper, Stage& stage);
    void meet(const WaveMaker& maker, Stage& stage);
    void meet(const Farewell& farewell);
    void tick(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    enum class Phase : std::uint8_t { Readying, Playing, Wrecked, TurnEnded };

    int m_seat;
    flyers::Lives m_lives;
    Phase m_phase = Phase::Readying;
    int m_ticksLeft = 0;
    int m_shotsFired = 0;

    // What it met in this tick.
    bool m_metCannon = false;
    bool m_metSignal = false;
};

} // namespace quarters::invaders
