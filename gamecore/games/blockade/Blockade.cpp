#include "gamecore/games/blockade/Blockade.h"

#include "gamecore/game/Verdict.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

constexpr Sound turnSound{.wave = Waveform::Triangle, .fromHz = 330, .ms = 30, .volume = 25};
constexpr Sound rivalTurnSound{.wave = Waveform::Triangle, .fromHz = 247, .ms = 30, .volume = 25};
constexpr Sound goSound{.wave = Waveform::Sine, .fromHz = 880, .ms = 200, .volume = 50};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 2400, .toHz = 90, .ms = 550, .volume = 70};

} // namespace

Blockade::Blockade(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t seed)
    : m_round(std::make_shared<const Level>(Level{rules, rules.allStarts(), seed}))
    , m_series(rules.players, rules.roundsToWin, timing, m_round.teams())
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
    m_round = m_round.next();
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
    if (!m_round.isOver()) { // A sentence may decide it at the very start.
        for (int seat = 0; seat < m_round.seats(); ++seat) {
            if (m_round.movesNextTick(seat))
                playMove(seat, events);
        }
        const SeatSet crashed = m_round.tick(events);
        if (crashed.any())
            events.play(crashSound);
        for (int seat = 0; crashed.any() && seat < m_round.seats(); ++seat) {
            if (crashed[seat])
                showCrash(seat, events);
        }
    }
    if (m_round.isOver())
        endRound(events);
}

void Blockade::playMove(int seat, Events& events) const
{
    const Direction next = m_round.steering(seat).next();
    if (next != m_round.steering(seat).heading())
        events.play(seat % 2 == 0 ? turnSound : rivalTurnSound);
    if (m_round.ahead(seat, next) != m_round.arena().next(m_round.head(seat), next))
        events.play(portal::sound);
}

void Blockade::showCrash(int seat, Events& events)
{
    m_decidingSeat = seat;
    const Point site = centerOfCell(crashSite(seat));
    events.burst({.at = site, .reach = 5 * gridCellSize, .sparks = 24, .color = colorOf(seat)});
    events.death(site, seat);
    m_round.snakes().showRecoil(seat, events);
}

void Blockade::endRound(Events& events)
{
    const std::optional<int> winner = m_round.winner();
    if (winner && m_round.logic().interpreter.winners()[*winner]) {
        m_decidingSeat = *winner;
        events.burst({.at = centerOfCell(m_round.head(*winner)),
                      .reach = 6 * gridCellSize,
                      .sparks = 24,
                      .color = colorOf(*winner)});
        if (rules().isRaceAlone()) // Among rivals, the window chooses the tune.
            events.play(verdict::won);
    } else {
        events.jolt(50); // An earlier crash does not shake the picture, since others still steer.
    }
    m_mostMoves = std::max(m_mostMoves, m_round.moves());
    m_series.endRound(winner);
}

Cell Blockade::crashSite(int seat) const
{
    const Rider& rider = m_round.snakes()[seat];
    return rider.hasCrashed() && m_round.arena().contains(rider.crashedInto) ? rider.crashedInto
                                                                             : rider.trail.head();
}

Mood Blockade::mood(int seat) const
{
    Mood mood{.level = m_series.round()};
    if (!m_series.isPlaying() || !m_round.isMoving(seat) || m_round.movingSides() < 2)
        return mood;
    constexpr int outOfReach = 16;
    const int gap
        = m_round.arena().stepsBetween(m_round.head(m_round.nearestRival(seat)), m_round.head(seat));
    mood.danger = Mood::desperate * std::max(0, outOfReach - gap) / outOfReach;
    return mood;
}

void Blockade::inspect(Inspection& fields) const
{
    m_round.inspect(fields);
    m_series.inspect(fields, m_series.isPlaying() ? m_round.snakes()[0].progress : 0);
}

} // namespace quarters::blockade
