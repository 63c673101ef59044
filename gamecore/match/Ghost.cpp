#include "gamecore/match/Ghost.h"

#include <algorithm>

namespace quarters {

namespace {

/// A run ends alike with any seed if the level has a fixed seed, or leaves nothing to chance.
bool endsAlikeWithAnotherSeed(const Replay& run, const Status& result)
{
    Setup setup = run.plan.setup;
    ++setup.seed;
    Match match(std::move(setup));
    for (Input input; match.ticks() < run.ticks && !match.isOver(); input.clear()) {
        appendEventsAt(match.ticks(), run.inputs, input);
        match.step(input);
    }
    return match.ticks() == run.ticks && match.status() == result;
}

} // namespace

Ghost::Ghost(Replay run, int seat, Text name)
    : m_name(std::move(name))
    , m_start(std::move(run))
    , m_now(m_start)
    , m_seat(seat)
{
    Playback whole = m_start;
    while (!whole.atEnd()) {
        whole.step();
        m_splits.try_emplace(whole.match().game().headway(m_seat), whole.match().ticks());
    }
    m_moves = whole.match().status().moves;
    m_fitsAnySeed = endsAlikeWithAnotherSeed(m_start.replay(), whole.match().status());
}

bool Ghost::goesByTime() const
{
    const Ranking ranking = m_start.match().format().ranking;
    return ranking == Ranking::FastestWin || ranking == Ranking::Duel;
}

void Ghost::follow(const Match& match)
{
    if (match.ticks() < m_race.ticks) {
        m_now = m_start;
        m_race = {};
    }
    m_race.ticks = match.ticks();
    while (m_now.match().ticks() < m_race.ticks && !m_now.atEnd())
        m_now.step();

    if (!goesByTime()) {
        m_race.lead = match.status().scores[0] - m_now.match().status().scores[m_seat];
        return;
    }
    // Each step forward takes a split time. Once the ghost has made the next step, the clock runs on.
    const std::int64_t headway = match.game().headway(0);
    const auto level = m_splits.lower_bound(headway);
    if (std::exchange(m_race.headway, headway) < headway && level != m_splits.end())
        m_race.lead = level->second - m_race.ticks;
    if (const auto ahead = m_splits.upper_bound(headway); ahead != m_splits.end())
        m_race.lead = std::min(m_race.lead, ahead->second - m_race.ticks);
}

void Ghost::draw(const Match& match, Frame& frame) const
{
    if (match.format().ranking == Ranking::FewestMoves) // It would give the solution away.
        return;
    if (!m_now.atEnd() && (m_fitsAnySeed || match.setup().seed == run().plan.setup.seed))
        m_now.match().game().drawAsGhost(frame);
}

Readout Ghost::pace() const
{
    if (m_start.match().format().ranking == Ranking::FewestMoves)
        return {m_name, Text::number(m_moves)};
    const std::int64_t lead = goesByTime() ? m_race.lead * 10 / ticksPerSecond : m_race.lead;
    const Text amount = goesByTime() ? phrase("Medals", "%1 s").arg(Text::number(std::abs(lead), 1))
                                     : Text::number(std::abs(lead));
    if (lead == 0)
        return {m_name, amount};
    const bool isMore = goesByTime() ? lead < 0 : lead > 0;
    return {m_name, Text::literal(isMore ? "+%1" : "−%1").arg(amount), lead > 0 ? Color::Green : Color::Red};
}

} // namespace quarters
