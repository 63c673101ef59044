// Tetris for two to eight: a well each, the same pieces for all, and garbage for the rivals. The last side
// left wins the round.
#pragma once

#include "gamecore/game/Series.h"
#include "gamecore/games/tetris/Readouts.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class Versus {
public:
    using Rules = tetris::Rules;
    using Options = Handling;

    static constexpr Series::Timing timing{.resultTicks = 2 * ticksPerSecond,
                                           .beatTicks = 40,
                                           .beat
                                           = {.wave = Waveform::Sine, .fromHz = 660, .ms = 70, .volume = 40}};

    Versus(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// No round ends on a guess, since the others may have saved themselves.
    void beginGuessing();
    Status status() const { return m_series.status(); }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    Mood mood(int seat) const { return {m_series.round(), isInPlay(seat) ? well(seat).mood().danger : 0}; }

    // What a player can see.
    const Rules& rules() const { return m_seats.front().well.levelRules(); }
    int seats() const { return static_cast<int>(m_seats.size()); }
    const Tetris& well(int seat) const { return m_seats[seat].well; }
    bool isInPlay(int seat) const { return m_series.isPlaying() && well(seat).isPlaying(); }
    const Teams& teams() const { return m_series.teams(); }
    const Series& series() const { return m_series; }
    /// Over all rounds.
    Totals totalsOf(int seat) const { return m_seats[seat].earlier.with(well(seat)); }

private:
    struct Seat {
        Tetris well;
        int lastTarget = 0;
        Totals earlier;
    };

    void play(const Input& input, Events& events);
    void poolCounters();
    void deliverAttacks(int seat, Events& events);
    void knockOut(int seat, Events& events) const;
    void sendSuddenDeathLines();
    void judgeRound();
    void setUpRound();
    void reportLogic(Inspection& fields) const;

    std::vector<Seat> m_seats;
    std::uint64_t m_seed;
    Series m_series;
    bool m_isGuessing = false;
};

} // namespace quarters::tetris
