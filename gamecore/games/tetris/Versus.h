// Tetris for two to eight: a well each, the same pieces for all, and garbage for the others. The last one
// left wins the round.
#pragma once

#include "gamecore/games/tetris/Readouts.h"
#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

class Versus {
public:
    using Rules = tetris::Rules;
    using Options = Handling;

    enum class Phase : std::uint8_t { Playing, ShowingResult, GettingReady };
    static constexpr int resultTicks = 2 * ticksPerSecond;
    static constexpr int beatTicks = 40;
    static constexpr int readyTicks = 3 * beatTicks;

    Versus(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);

    void step(const Input& input, Events& events);
    void leave(int seat, Events& events);
    /// No round ends on a guess, since the others may have saved themselves.
    void beginGuessing() { m_isGuessing = true; }
    Status status() const { return m_status; }
    void inspect(Inspection& fields) const;
    void draw(Frame& frame) const;
    Mood mood(int seat) const { return {m_status.level, isInPlay(seat) ? well(seat).mood().danger : 0}; }

    // What a player can see.
    const Rules& rules() const { return m_seats.front().well.rules(); }
    int seats() const { return static_cast<int>(m_seats.size()); }
    const Tetris& well(int seat) const { return m_seats[seat].well; }
    bool isInPlay(int seat) const { return m_phase == Phase::Playing && well(seat).isPlaying(); }
    Phase phase() const { return m_phase; }
    Ticks phaseTicks() const { return m_phaseTicks; }
    /// Of the round that has ended. None in a draw.
    std::optional<int> winner() const { return m_winner; }
    /// Over all rounds.
    Totals totalsOf(int seat) const { return m_seats[seat].earlier.with(well(seat)); }

private:
    struct Seat {
        Tetris well;
        int lastTarget = 0;
        bool hasLeft = false;
        Totals earlier;
    };

    void play(const Input& input, Events& events);
    void deliverAttacks(int seat, Events& events);
    void knockOut(int seat, Events& events) const;
    void hastenTheEnd();
    void judgeRound();
    void beginRound(Events& events);
    void enter(Phase phase);

    std::vector<Seat> m_seats;
    std::uint64_t m_seed;
    Status m_status{.level = 1};
    int m_draws = 0;
    std::optional<int> m_winner;
    Phase m_phase = Phase::Playing;
    Ticks m_phaseTicks = 0;
    bool m_isGuessing = false;
};

} // namespace quarters::tetris
