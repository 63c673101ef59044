// Blockade: a match of rounds between two to eight snakes, with the pauses between them, or a race alone.
#pragma once

#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Series.h"
#include "gamecore/games/blockade/Round.h"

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
    void beginGuessing() { m_round.beginGuessing(); }
    Status status() const { return m_series.status(); }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    void drawAsGhost(Frame& frame) const;
    Mood mood(int seat) const;

    // What a player can see.
    /// As the level gives them, before its logic has changed any.
    const Rules& rules() const { return m_round.level().rules; }
    const Round& round() const { return m_round; }
    bool movesNextTick(int seat) const { return m_round.movesNextTick(seat) && m_series.isPlaying(); }

private:
    Color colorOf(int seat) const { return m_round.snakes()[seat].look.color; }

    void obey(int seat, Key key);
    void run(Events& events);
    void playMove(int seat, Events& events) const;
    void showCrash(int seat, Events& events);
    void endRound(Events& events);
    void setUpRound();

    /// The cell that shows where a seat crashed: the one it hit, or else its head.
    Cell crashSite(int seat) const;
    int percentOfMove(int seat) const;
    void drawRaceReadouts(Frame& frame) const;
    void drawMatchReadouts(Frame& frame) const;
    void drawCrash(Frame& frame, int seat) const;
    void drawBanner(Frame& frame) const;

    Round m_round;
    Series m_series;
    int m_mostMoves = 0;    ///< In any round that has ended.
    int m_decidingSeat = 0; ///< The last to crash, or the one to which a sentence gave the round.
};

} // namespace quarters::blockade
