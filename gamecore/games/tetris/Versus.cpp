#include "gamecore/games/tetris/Versus.h"

#include "gamecore/base/Hash.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/VersusPicture.h"

#include <algorithm>
#include <numeric>

namespace quarters::tetris {

namespace {

Input inputOf(int seat, Input input)
{
    std::erase_if(input, [seat](const ButtonEvent& event) { return event.seat != seat; });
    return input;
}

/// Passes on a well's sounds and sparks. Its shaking would disturb the others, and its points decide nothing.
void passOn(int seat, const Rules& rules, const Events& own, Events& events)
{
    for (const Sound& sound : own.sounds)
        events.ownSounds.push_back({seat, sound});
    if (!own.bursts.empty())
        events.boardBursts.push_back({seat, Layout(rules).well, own.bursts});
    for (SentenceFired fired : own.firings) {
        fired.seats <<= seat;
        events.firings.push_back(fired);
    }
}

} // namespace

Versus::Versus(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_seed(seed)
    , m_series(rules.players, rules.roundsToWin, timing, Teams(rules.teams))
{
    for (int seat = 0; seat < rules.players; ++seat)
        m_seats.push_back({Tetris(rules, {options[seat]}, seed), seat});
}

void Versus::step(const Input& input, Events& events)
{
    const Series::Step due = m_series.tick(events);
    if (due == Series::Step::Play) {
        play(input, events);
        return;
    }
    for (int seat = 0; seat < seats(); ++seat)
        m_seats[seat].well.wait(inputOf(seat, input));
    if (due == Series::Step::SetUpRound) {
        setUpRound();
    } else if (due == Series::Step::StartRound) {
        Events unheard;
        for (Seat& seat : m_seats)
            seat.well.begin(unheard);
    }
}

void Versus::beginGuessing()
{
    m_isGuessing = true;
    for (Seat& seat : m_seats)
        seat.well.beginGuessing();
}

void Versus::play(const Input& input, Events& events)
{
    for (int seat = 0; seat < seats(); ++seat) {
        Tetris& own = m_seats[seat].well;
        if (own.status().isOver()) {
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
    if (teams().exist() && rules().program)
        poolCounters();
    // Attacks are delivered after every well has moved, so that those of the same tick do not cancel.
    for (int seat = 0; seat < seats(); ++seat)
        deliverAttacks(seat, events);
    sendSuddenDeathLines();
    if (!m_isGuessing)
        judgeRound();
}

void Versus::poolCounters()
{
    std::array<std::vector<logic::Interpreter*>, maxSeats> sides;
    for (int seat = 0; seat < seats(); ++seat)
        sides[teams().sideOf(seat)].push_back(&m_seats[seat].well.sentencesToPool());
    for (const auto& side : sides)
        logic::Interpreter::pool(side);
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
            if (!teams().areTogether(seat, target) && well(target).isPlaying()) {
                m_seats[target].well.receive(lines);
                events.ownSounds.push_back({target, sounds::threat});
                break;
            }
        }
    }
}

/// Each second of sudden death brings a line, and every ten seconds one more.
void Versus::sendSuddenDeathLines()
{
    const auto overtime
        = static_cast<int>(m_series.phaseTicks() / ticksPerSecond) - rules().suddenDeathSeconds;
    if (rules().suddenDeathSeconds == 0 || overtime < 0 || m_series.phaseTicks() % ticksPerSecond != 0)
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
    m_series.leave(seat);
    m_seats[seat].well.resign();
}

/// Whoever reaches the goal wins, and of several the highest score, but wins by sentences draw. Otherwise
/// the last side left wins.
void Versus::judgeRound()
{
    const auto sidesWith = [this](Outcome outcome) {
        return teams().sidesAmong(
            seatsWhere(seats(), [&](int seat) { return well(seat).status().outcome == outcome; }));
    };
    if (sidesWith(Outcome::Won) == 0 && sidesWith(Outcome::Playing) > 1)
        return;
    const Ranks places = ranksBy(seats(), [this](int seat) {
        const Status status = well(seat).status();
        const std::int64_t score = well(seat).isWonBySentence() ? 0 : status.scores[0];
        return std::pair(status.outcome == Outcome::Lost, status.outcome == Outcome::Won ? -score : 1);
    });
    // Of seats with equal wins, the one that lasted longer in the last round ranks higher.
    const std::optional<int> winner = soleLeader(places, teams());
    m_series.endRound(winner,
                      winner ? ranksBy(seats(), [this](int seat) { return -well(seat).ticks(); }) : Ranks{});
}

void Versus::setUpRound()
{
    const Tetris fresh(rules(), {}, Hash().add(m_seed).add(m_series.round()).value());
    for (int index = 0; Seat & seat : m_seats) {
        seat.earlier = seat.earlier.with(seat.well);
        const Tetris last = std::exchange(seat.well, fresh);
        seat.well.takeKeysFrom(last);
        if (m_series.hasLeft(index++))
            seat.well.resign();
    }
}

void Versus::inspect(Inspection& fields) const
{
    std::vector<Inspection> wells(m_seats.size());
    for (int seat = 0; seat < seats(); ++seat) {
        well(seat).inspect(wells[seat]);
        wells[seat].hide("seat", m_seats[seat].lastTarget, well(seat).status().outcome,
                         well(seat).status().scores[0]);
    }
    // The first well's fields stand where a game of one has them, but things and counters are everyone's.
    for (const auto& [name, value] : wells.front().shown()) {
        if (name != "things" && name != "counters")
            fields.report(name, value);
    }
    if (rules().program)
        reportLogic(fields);
    m_series.inspect(fields);
    fields.showEach("wells", std::move(wells));
}

void Versus::reportLogic(Inspection& fields) const
{
    std::vector<const logic::Interpreter*> sentences(m_seats.size());
    std::ranges::transform(m_seats, sentences.begin(),
                           [](const Seat& seat) { return &seat.well.sentences(); });
    const auto countOf = [this](int kind) {
        return std::transform_reduce(m_seats.begin(), m_seats.end(), 0, std::plus(),
                                     [kind](const Seat& seat) { return seat.well.well().countOf(kind); });
    };
    logic::report(sentences, seats(), countOf, fields);
}

void Versus::draw(Frame& frame) const
{
    drawVersus(*this, frame);
}

} // namespace quarters::tetris
