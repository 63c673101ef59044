// Blockade: a match of rounds between two to eight snakes, with the pauses between them.
#pragma once

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Series.h"
#include "gamecore/games/blockade/Round.h"

#include <memory>

namespace quarters::blockade {

/// The first four are in the order of Direction.
enum class Key : std::uint8_t { Up, Right, Down, Left, TurnLeft, TurnRight };

class Blockade {
public:
    using Rules = blockade::Rules;
    using Options = SteeringOptions;

    static constexpr Series::Timing timing{.resultTicks = 80,
                                           .beatTicks = 30,
                                           .beat
                                           = {.wave = Waveform::Sine, .fromHz = 440, .ms = 90, .volume = 45}};

    Blockade(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// A snake that seems about to crash waits instead, since its player may yet have turned.
    void beginGuessing() { m_isGuessing = true; }
    Status status() const { return m_series.status(); }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    Mood mood(int seat) const;

    // What a player can see.
    const Rules& rules() const { return *m_rules; }
    const Round& round() const { return m_round; }
    bool movesNextTick() const
    {
        return m_series.isPlaying() && m_progress + rules().movesPerSecond >= ticksPerSecond;
    }

private:
    void obey(int seat, Key key);
    void run(Events& events);
    void showCrash(int seat, Events& events);
    void endRound(Events& events);
    void setUpRound();

    /// The cell that shows where a seat crashed: the one it hit, or at the arena's edge its head.
    Cell crashSite(int seat) const;
    void drawCrash(Frame& frame, int seat) const;
    void drawBanner(Frame& frame) const;

    std::shared_ptr<const Rules> m_rules;
    std::vector<Start> m_starts;
    Round m_round;
    Series m_series;
    int m_mostMoves = 0; ///< In any round that has ended.
    int m_lastToCrash = 0;
    bool m_isGuessing = false;
    int m_progress = 0; ///< Towards the next move, in sixtieths.
};

} // namespace quarters::blockade
