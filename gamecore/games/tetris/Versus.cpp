#include "gamecore/games/tetris/Versus.h"

#include "gamecore/base/Hash.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/VersusPicture.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

Input inputOf(int seat, Input input)
{
    std::erase_if(input, [seat](const ButtonEvent& event) { return event.seat != seat; });
    return input;
}

/// One well does not shake the others, and its points are not what the match is about.
void passOn(int seat, const Rules& rules, const Events& own, Events& events)
{
    for (const Sound& sound : own.sounds)
        events.ownSounds.push_back({seat, sound});
    if (!own.bursts.empty())
        events.boardBursts.push_back({seat, Layout(rules).well, own.bursts});
}

} // namespace

Versus::Versus(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed) : m_seed(seed)
{
    for (int seat = 0; seat < rules.players; ++seat)
        m_seats.push_back({Tetris(rules, {options[seat]}, seed), seat});
}

void Versus::step(const Input& input, Events& events)
{
    ++m_phaseTicks;
    if (m_phase == Phase::Playing) {
        play(input, events);
        return;
    }
    for (int seat = 0; seat < seats(); ++seat)
        m_seats[seat].well.wait(inputOf(seat, input));
    if (m_phase == Phase::ShowingResult) {
        if (m_phaseTicks == resultTicks)
            beginRound(events);
    } else if (m_phaseTicks == readyTicks) {
        enter(Phase::Playing);
        Events unheard;
        for (Seat& seat : m_seats)
            seat.well.obeyHeldKeys(unheard);
    } else if (m_phaseTicks % beatTicks == 0) {
        events.play(sounds::beat);
    }
}

void Versus::play(const Input& input, Events& events)
{
    for (int seat = 0; seat < seats(); ++seat) {
        Tetris& own = m_seats[seat].well;
        if (!own.isPlaying()) {
            own.wait(inputOf(seat, input));
            continue;
        }
        Events happened;
        own.step(inputOf(seat, input), happened);
        if (own.isPlaying())
            passOn(seat, rules(), happened, events);
        else if (!m_isGuessing && own.status().outcome == Outcome::Lost)
            knockOut(seat, events);
    }
    // Only now, so that attacks of the same moment cross.
    for (int seat = 0; seat < seats(); ++seat)
        deliverAttacks(seat, events);
    hastenTheEnd();
    if (!m_isGuessing)
        judgeRound();
}

void Versus::knockOut(int seat, Events& events) const
{
    Frame frame;
    draw(frame);
    events.death(frame.seat(seat).outlook.center(), seat);
    events.play(sounds::knockOut);
}

void Versus::deliverAttacks(int seat, Events& events)
{
    int& target = m_seats[seat].lastTarget;
    for (const int lines : m_seats[seat].well.takeAttacks()) {
        for (int tries = 0; tries < seats(); ++tries) {
            target = (target + 1) % seats();
            if (target != seat && well(target).isPlaying()) {
                m_seats[target].well.receive(lines);
                events.ownSounds.push_back({target, sounds::threat});
                break;
            }
        }
    }
}

/// Each second of sudden death brings a line, and every ten seconds one more.
void Versus::hastenTheEnd()
{
    const auto overtime = static_cast<int>(m_phaseTicks / ticksPerSecond) - rules().suddenDeathSeconds;
    if (rules().suddenDeathSeconds == 0 || overtime < 0 || m_phaseTicks % ticksPerSecond != 0)
        return;
    for (Seat& seat : m_seats) {
        if (seat.well.isPlaying())
            seat.well.receive(1 + overtime / 10);
    }
}

void Versus::leave(int seat, Events& events)
{
    if (isInPlay(seat))
        events.play(sounds::knockOut);
    m_seats[seat].hasLeft = true;
    m_seats[seat].well.resign();
}

/// Whoever reaches the goal wins, and of several the highest score. Otherwise the last one left does.
void Versus::judgeRound()
{
    const auto countWith = [this](Outcome outcome) {
        return std::ranges::count(m_seats, outcome,
                                  [](const Seat& seat) { return seat.well.status().outcome; });
    };
    if (countWith(Outcome::Won) == 0 && countWith(Outcome::Playing) > 1)
        return;
    const Ranks places = ranksBy(seats(), [this](int seat) {
        const Status status = well(seat).status();
        return std::pair(status.outcome == Outcome::Lost,
                         status.outcome == Outcome::Won ? -status.scores[0] : 1);
    });
    m_winner.reset();
    if (std::ranges::count(places, 1) == 1)
        m_winner = static_cast<int>(std::ranges::find(places, 1) - places.begin());
    m_winner ? ++m_status.scores[*m_winner] : ++m_draws;
    enter(Phase::ShowingResult);

    if (std::max<std::int64_t>(std::ranges::max(m_status.scores), m_draws) < rules().roundsToWin)
        return;
    // Of equals in a crowd, whoever lasted longer in the last round.
    m_status.ranks = ranksBy(seats(), [&](int seat) {
        return std::pair(-m_status.scores[seat], m_winner ? -well(seat).ticks() : 0);
    });
    m_status.outcome = Outcome::Lost;
    m_status.outcome = outcomeFor(0, m_status, rules().format());
}

void Versus::beginRound(Events& events)
{
    const Tetris fresh(rules(), {}, Hash().add(m_seed).add(++m_status.level).value());
    for (Seat& seat : m_seats) {
        seat.earlier = seat.earlier.with(seat.well);
        const Tetris last = std::exchange(seat.well, fresh);
        seat.well.takeKeysFrom(last);
        if (seat.hasLeft)
            seat.well.resign();
    }
    enter(Phase::GettingReady);
    events.play(sounds::beat);
}

void Versus::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

void Versus::inspect(Inspection& fields) const
{
    std::vector<Inspection> wells(m_seats.size());
    for (int seat = 0; seat < seats(); ++seat) {
        well(seat).inspect(wells[seat]);
        wells[seat].hide("seat", m_seats[seat].lastTarget, well(seat).status().outcome,
                         well(seat).status().scores[0]);
    }
    for (const auto& [name, value] : wells.front().shown()) // Where a game of one has them.
        fields.report(name, value);
    fields.show("round", m_status.level);
    fields.show("draws", m_draws);
    fields.hide("phase", m_phase, m_phaseTicks);
    fields.showEach("wells", std::move(wells));
}

void Versus::draw(Frame& frame) const
{
    drawVersus(*this, frame);
}

} // namespace quarters::tetris
