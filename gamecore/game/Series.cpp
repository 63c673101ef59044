#include "gamecore/game/Series.h"

#include "gamecore/game/Ranks.h"

#include <algorithm>

namespace quarters {

Series::Step Series::tick(Events& events)
{
    ++m_phaseTicks;
    if (m_phase == Phase::Playing)
        return Step::Play;
    if (m_phase == Phase::ShowingResult) {
        if (m_phaseTicks < m_timing->resultTicks)
            return Step::Wait;
        ++m_status.level;
        enter(Phase::GettingReady);
    } else if (m_phaseTicks == m_timing->readyTicks()) {
        enter(Phase::Playing);
        return Step::StartRound;
    }
    if (m_phaseTicks % m_timing->beatTicks == 0)
        events.play(m_timing->beat);
    return m_phaseTicks == 0 ? Step::SetUpRound : Step::Wait;
}

void Series::endRound(std::optional<int> winner, const Ranks& places)
{
    enter(Phase::ShowingResult);
    m_winners = winner ? m_teams.membersOf(*winner) : SeatSet();
    if (m_seats == 1) { // A seat that plays alone has a single round, which it wins or loses.
        m_status.scores[0] = winner ? 1 : 0;
        m_status.outcome = winner ? Outcome::Won : Outcome::Lost;
        return;
    }
    for (int seat = 0; seat < m_seats; ++seat)
        m_status.scores[seat] += m_winners[seat] ? 1 : 0;
    m_draws += winner ? 0 : 1;
    if (std::max<std::int64_t>(std::ranges::max(m_status.scores), m_draws) < m_roundsToWin)
        return;
    m_status.ranks = sharedInTeams(
        ranksBy(m_seats, [&](int seat) { return std::pair(-m_status.scores[seat], places[seat]); }), m_teams);
    m_status.outcome = outcomeFor(0, m_status.ranks, m_teams);
}

Ticks Series::beatsLeft() const
{
    return (m_timing->readyTicks() - m_phaseTicks + m_timing->beatTicks - 1) / m_timing->beatTicks;
}

void Series::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

} // namespace quarters
