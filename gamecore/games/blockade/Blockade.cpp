#include "gamecore/games/blockade/Blockade.h"

#include "gamecore/game/SeatLook.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

constexpr Sound turnSound{.wave = Waveform::Triangle, .fromHz = 330, .ms = 30, .volume = 25};
constexpr Sound rivalTurnSound{.wave = Waveform::Triangle, .fromHz = 247, .ms = 30, .volume = 25};
constexpr Sound goSound{.wave = Waveform::Sine, .fromHz = 880, .ms = 200, .volume = 50};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 2400, .toHz = 90, .ms = 550, .volume = 70};

} // namespace

Blockade::Blockade(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/)
    : m_rules(std::make_shared<const Rules>(rules))
    , m_starts(rules.allStarts())
    , m_round(rules, m_starts)
    , m_series(rules.players, rules.roundsToWin, timing)
{
}

void Blockade::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed && m_series.phase() != Series::Phase::ShowingResult && m_round.isMoving(event.seat))
            obey(event.seat, event.as<Key>());
    }

    const Series::Step due = m_series.tick(events);
    if (due == Series::Step::Play)
        run(events);
    else if (due == Series::Step::SetUpRound)
        setUpRound();
    else if (due == Series::Step::StartRound)
        events.play(goSound);
}

void Blockade::leave(int seat, Events& events)
{
    m_series.leave(seat);
    if (m_series.phase() == Series::Phase::GettingReady) {
        m_round.takeOff(seat);
    } else if (m_series.isPlaying() && m_round.isMoving(seat)) {
        m_round.stop(seat);
        showCrash(seat, events);
        if (m_round.isOver())
            endRound(events);
    }
}

void Blockade::setUpRound()
{
    m_round = Round(rules(), m_starts);
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (m_series.hasLeft(seat))
            m_round.takeOff(seat);
    }
}

void Blockade::obey(int seat, Key key)
{
    Steering& steering = m_round.steering(seat);
    if (!m_series.isPlaying()) // Before the start, a press replaces the one before.
        steering = Steering(steering.heading());
    steering.obey(key);
}

void Blockade::run(Events& events)
{
    const bool isDue = movesNextTick();
    m_progress = (m_progress + rules().movesPerSecond) % ticksPerSecond;
    if (!isDue)
        return;

    const SeatSet moving = m_round.moving();
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        const Direction next = m_round.steering(seat).next();
        if (moving[seat] && next != m_round.steering(seat).heading())
            events.play(seat % 2 == 0 ? turnSound : rivalTurnSound);
        if (moving[seat] && m_round.ahead(seat, next) != m_round.head(seat) + offset(next))
            events.play(portal::sound);
    }
    m_isGuessing ? m_round.moveWhereSafe() : m_round.move();
    const SeatSet crashed = moving & ~m_round.moving();
    if (crashed.any())
        events.play(crashSound);
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (crashed[seat])
            showCrash(seat, events);
    }
    if (m_round.isOver())
        endRound(events);
}

void Blockade::showCrash(int seat, Events& events)
{
    m_lastToCrash = seat;
    const Point site = centerOfCell(crashSite(seat));
    events.burst({.at = site, .reach = 5 * gridCellSize, .sparks = 24, .color = partyColor(seat)});
    events.death(site, seat);
    m_round.snakes().showRecoil(seat, events);
}

void Blockade::endRound(Events& events)
{
    events.jolt(50); // An earlier crash does not shake the picture, since others still steer.
    m_mostMoves = std::max(m_mostMoves, m_round.moves());
    m_progress = 0;
    m_series.endRound(m_round.winner());
}

Cell Blockade::crashSite(int seat) const
{
    const Cell hit = m_round.snakes()[seat].crashedInto;
    return m_round.arena().contains(hit) ? hit : m_round.head(seat);
}

Mood Blockade::mood(int seat) const
{
    Mood mood{.level = m_series.round()};
    if (!m_series.isPlaying() || !m_round.isMoving(seat) || m_round.isOver())
        return mood;
    constexpr int outOfReach = 16;
    const Cell gap = m_round.head(m_round.nearestRival(seat)) - m_round.head(seat);
    mood.danger = Mood::desperate * std::max(0, outOfReach - std::abs(gap.x) - std::abs(gap.y)) / outOfReach;
    return mood;
}

void Blockade::inspect(Inspection& fields) const
{
    m_round.inspect(fields);
    m_series.inspect(fields, m_progress);
}

} // namespace quarters::blockade
