#include "gamecore/flyers/Referee.h"

#include "gamecore/flyers/Cabinet.h"

namespace quarters::flyers {

Rule WaveGoal::wavesRule()
{
    return {.key = "goalWaves",
            .label = phrase("Flyers", "Waves to win"),
            .help = phrase("Flyers", "Clearing this many waves wins. With 0, play is endless."),
            .maximum = 1000,
            .minimumMeans = phrase("Flyers", "Endless"),
            .isGoal = true,
            .cameLater = true};
}

Text WaveGoal::text() const
{
    return goalText(goalWaves > 0 ? plural("Flyers", "Clear %n wave(s)").count(goalWaves) : Text(),
                    timeLimitSeconds);
}

MatchFormat WaveGoal::formatFor(int players, bool together) const
{
    MatchFormat format = together && players > 1 ? MatchFormat{.seats = players, .cooperate = true}
                                                 : flyers::formatFor(players);
    if (players > 0 && !format.takeTurns)
        format.ranking = rankingFor(rankBy, goalWaves > 0);
    return format;
}

Problems WaveGoal::warnings(int players, Ticks leastNeeded) const
{
    if (players > 1 && rankBy != RankBy::Score)
        return {{"rankBy", phrase("Flyers", "Two players are always ranked by score.")}};
    return goalWaves > 0 ? warningsOnTime(leastNeeded, timeLimitSeconds) : warningsOnRanking(rankBy);
}

void Referee::watch(int wavesCleared, bool hasLives, Events& events)
{
    m_wavesCleared = std::max(m_wavesCleared, wavesCleared);
    m_shots += events.shots;
    m_hits += std::ssize(events.gains);
    if (hasLives)
        m_clock.tick(events);
}

Outcome Referee::verdict() const
{
    if (m_goal.goalWaves > 0 && m_wavesCleared >= m_goal.goalWaves)
        return Outcome::Won;
    if (m_clock.isUp())
        return m_goal.goalWaves > 0 ? Outcome::Lost : Outcome::Won;
    return Outcome::Playing;
}

void Referee::drawWaves(Frame& frame, int wave) const
{
    const int goal = m_goal.goalWaves;
    frame.readouts.push_back(goal > 0 ? Readout{phrase("Flyers", "Waves cleared"),
                                                Text::literal("%1 / %2").arg(m_wavesCleared).arg(goal)}
                                      : waveReadout(wave));
}

void Referee::drawClock(Frame& frame, bool isOver) const
{
    const int goal = m_goal.goalWaves;
    m_clock.addReadout(frame, rankingFor(m_goal.rankBy, goal > 0));
    if (!isOver || verdict() == Outcome::Won)
        return;
    if (goal > 0)
        frame.progress = plural("Flyers", "%1 / %n wave(s)").count(goal).arg(m_wavesCleared);
    else if (m_goal.timeLimitSeconds > 0)
        frame.progress = m_clock.progress();
}

std::vector<Readout> Referee::figures() const
{
    // Ramming scores without a shot.
    const std::int64_t percent = m_shots > 0 ? 100 * std::min(m_hits, m_shots) / m_shots : 0;
    return {{phrase("Flyers", "Waves cleared"), Text::number(m_wavesCleared)},
            {phrase("Flyers", "Hits"), Text::number(m_hits)},
            {phrase("Flyers", "Accuracy"), phrase("Flyers", "%1%").arg(percent)}};
}

} // namespace quarters::flyers
