#include "gamecore/games/blockade/Blockade.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

constexpr Sound turnSound{.wave = Waveform::Triangle, .fromHz = 330, .ms = 30, .volume = 25};
constexpr Sound rivalTurnSound{.wave = Waveform::Triangle, .fromHz = 247, .ms = 30, .volume = 25};
constexpr Sound beatSound{.wave = Waveform::Sine, .fromHz = 440, .ms = 90, .volume = 45};
constexpr Sound goSound{.wave = Waveform::Sine, .fromHz = 880, .ms = 200, .volume = 50};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 2400, .toHz = 90, .ms = 550, .volume = 70};

} // namespace

Blockade::Blockade(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/)
    : m_rules(std::make_shared<const Rules>(rules))
    , m_starts(rules.allStarts())
    , m_round(rules, m_starts)
{
}

void Blockade::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed && m_phase != Phase::ShowingCrash && m_round.isMoving(event.seat))
            obey(event.seat, event.as<Key>());
    }

    ++m_phaseTicks;
    if (m_phase == Phase::Moving) {
        run(events);
    } else if (m_phase == Phase::GettingReady) {
        getReady(events);
    } else if (m_phaseTicks == crashTicks) {
        beginRound(events);
    }
}

void Blockade::leave(int seat, Events& events)
{
    m_left[seat] = true;
    if (m_phase == Phase::GettingReady) {
        m_round.remove(seat);
    } else if (m_phase == Phase::Moving && m_round.isMoving(seat)) {
        m_round.stop(seat);
        showCrash(seat, events);
        if (m_round.outcome() != Outcome::Playing)
            endRound(events);
    }
}

void Blockade::beginRound(Events& events)
{
    m_round = Round(rules(), m_starts);
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (m_left[seat])
            m_round.remove(seat);
    }
    ++m_status.level;
    enter(Phase::GettingReady);
    events.play(beatSound);
}

void Blockade::obey(int seat, Key key)
{
    Steering& steering = m_round.steering(seat);
    if (m_phase == Phase::GettingReady) // Before the start, a press replaces the one before.
        steering = Steering(steering.heading());

    if (key == Key::TurnLeft)
        steering.turnTo(turnedLeft(steering.last()));
    else if (key == Key::TurnRight)
        steering.turnTo(turnedRight(steering.last()));
    else
        steering.turnTo(static_cast<Direction>(key));
}

void Blockade::run(Events& events)
{
    const bool isDue = movesNextTick();
    m_progress = (m_progress + rules().movesPerSecond) % ticksPerSecond;
    if (!isDue)
        return;

    std::vector<int> moving;
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (!m_round.isMoving(seat))
            continue;
        moving.push_back(seat);
        const Direction next = m_round.steering(seat).next();
        if (next != m_round.steering(seat).heading())
            events.play(seat % 2 == 0 ? turnSound : rivalTurnSound);
        if (m_round.ahead(seat, next) != m_round.head(seat) + offset(next))
            events.play(portal::sound);
    }
    m_isGuessing ? m_round.moveWhereSafe() : m_round.move();
    if (m_round.movingCount() < std::ssize(moving))
        events.play(crashSound);
    for (const int seat : moving) {
        if (m_round.crash(seat))
            showCrash(seat, events);
    }
    if (m_round.outcome() != Outcome::Playing)
        endRound(events);
}

void Blockade::showCrash(int seat, Events& events)
{
    m_lastToCrash = seat;
    const Cell site = crashSite(seat);
    const Rect area{site.x * cellSize, site.y * cellSize, cellSize, cellSize};
    events.burst({.at = area.center(), .reach = 5 * cellSize, .sparks = 24, .color = colorOf(seat)});
    events.death(area.center(), seat);
    const Cell head = m_round.head(seat);
    const Cell way = offset(m_round.steering(seat).heading());
    events.recoils.push_back(
        {Rect{head.x * cellSize, head.y * cellSize, cellSize, cellSize}.center(), {way.x, way.y}});
}

void Blockade::endRound(Events& events)
{
    enter(Phase::ShowingCrash);
    events.jolt(50); // Not before, since it would shake those who still steer.
    m_mostMoves = std::max(m_mostMoves, m_round.moves());
    auto& wins = m_status.scores;
    if (const std::optional<int> winner = m_round.winner())
        ++wins[*winner];
    else
        ++m_draws;
    const std::int64_t most = std::ranges::max(wins);
    if (std::max(most, std::int64_t{m_draws}) < rules().roundsToWin)
        return;
    if (wins[0] < most)
        m_status.outcome = Outcome::Lost;
    else
        m_status.outcome = std::ranges::count(wins, most) > 1 ? Outcome::Draw : Outcome::Won;
}

void Blockade::getReady(Events& events)
{
    if (m_phaseTicks == readyTicks) {
        enter(Phase::Moving);
        events.play(goSound);
    } else if (m_phaseTicks % beatTicks == 0) {
        events.play(beatSound);
    }
}

void Blockade::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
    m_progress = 0;
}

Cell Blockade::crashSite(int seat) const
{
    const Cell hit = *m_round.crash(seat);
    return m_round.arena().contains(hit) ? hit : m_round.head(seat);
}

Mood Blockade::mood(int seat) const
{
    Mood mood{.level = m_status.level};
    if (m_phase != Phase::Moving || !m_round.isMoving(seat) || m_round.movingCount() < 2)
        return mood;
    constexpr int outOfReach = 16;
    const Cell gap = m_round.head(m_round.nearestRival(seat)) - m_round.head(seat);
    mood.danger = Mood::desperate * std::max(0, outOfReach - std::abs(gap.x) - std::abs(gap.y)) / outOfReach;
    return mood;
}

void Blockade::inspect(Inspection& fields) const
{
    m_round.inspect(fields);
    fields.show("round", m_status.level);
    fields.show("draws", m_draws);
    fields.hide("phase", m_phase, m_phaseTicks, m_progress);
}

} // namespace quarters::blockade
