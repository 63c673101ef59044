// A match of several rounds. It keeps the wins, the draws and who has left, and times the pause after each
// round and the count-in before the next. The game plays the rounds, and says who won each.
#pragma once

#include "gamecore/game/Game.h"
#include "gamecore/game/Teams.h"

#include <optional>

namespace quarters {

class Series {
public:
    /// Stored hashes hold these numbers.
    enum class Phase : std::uint8_t { Playing, ShowingResult, GettingReady };
    /// What the game has to do in this tick.
    enum class Step : std::uint8_t { Play, Wait, SetUpRound, StartRound };

    struct Timing {
        int resultTicks = 0;
        int beatTicks = 0; ///< The count-in has three beats.
        Sound beat;

        constexpr int readyTicks() const { return 3 * beatTicks; }
    };

    /// The first round starts at once, since the window counts it in. The timing outlives the series.
    Series(int seats, int roundsToWin, const Timing& timing, const Teams& teams = {})
        : m_timing(&timing)
        , m_seats(seats)
        , m_roundsToWin(roundsToWin)
        , m_teams(teams)
    {
    }

    Step tick(Events& events);
    /// A win counts for each seat of the winner's team.
    /// A round with no winner is a draw, and as many draws as there are rounds to win end the match too.
    /// Seats that then have equal wins are told apart by their places in this round, if those are given.
    void endRound(std::optional<int> winner, const Ranks& places = {});
    void leave(int seat) { m_left[seat] = true; }

    /// Its scores are the wins, and its level is the round.
    const Status& status() const { return m_status; }
    Phase phase() const { return m_phase; }
    bool isPlaying() const { return m_phase == Phase::Playing; }
    Ticks phaseTicks() const { return m_phaseTicks; }
    int round() const { return m_status.level; }
    int draws() const { return m_draws; }
    const Teams& teams() const { return m_teams; }
    /// The side that has won the round that has ended. It is empty after a draw.
    SeatSet winners() const { return m_winners; }
    bool hasLeft(int seat) const { return m_left[seat]; }
    /// While getting ready: 3, 2 and 1.
    Ticks beatsLeft() const;
    /// A count of wins or draws against the number that ends the match, as in "1 / 3".
    Text tally(std::int64_t count) const { return Text::literal("%1 / %2").arg(count).arg(m_roundsToWin); }

    /// `alsoOfThePhase` is whatever the game hashes together with the phase.
    void inspect(Inspection& fields, auto... alsoOfThePhase) const
    {
        fields.show("round", round());
        fields.show("draws", m_draws);
        fields.hide("phase", m_phase, m_phaseTicks, alsoOfThePhase...);
    }

private:
    void enter(Phase phase);

    const Timing* m_timing;
    int m_seats;
    int m_roundsToWin;
    Teams m_teams;
    Status m_status{.level = 1};
    int m_draws = 0;
    SeatSet m_winners;
    SeatSet m_left;
    Phase m_phase = Phase::Playing;
    Ticks m_phaseTicks = 0;
};

} // namespace quarters
