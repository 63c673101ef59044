#include "gamecore/match/Lockstep.h"

#include <algorithm>

namespace quarters::lan {

namespace {

/// Bounds the memory that a match's record can take.
constexpr std::size_t maxRecordedEvents = 1'000'000;

void requireInTurn(bool inTurn)
{
    if (!inTurn)
        throw Breach::outOfTurn();
}

void requireInStep(bool inStep)
{
    if (!inStep)
        throw Breach(Bye::Reason::OutOfStep);
}

} // namespace

int Lockstep::delayFor(std::int64_t roundTripMicroseconds)
{
    constexpr std::int64_t second = 1'000'000;
    const std::int64_t crossing = (roundTripMicroseconds / 2 * ticksPerSecond + second - 1) / second;
    return static_cast<int>(std::clamp<std::int64_t>(crossing + 1, minDelay, maxDelay));
}

Lockstep::Lockstep(const MatchPlan& plan, int seat, int delay)
    : m_match(plan.setup)
    , m_replay{.plan = plan}
    , m_seat(seat)
    , m_delay(delay)
{
}

void Lockstep::receive(const Message& message)
{
    requireInTurn(!m_finished);
    if (const auto* presses = std::get_if<Presses>(&message))
        receivePresses(*presses);
    else if (const auto* check = std::get_if<Check>(&message))
        receiveCheck(*check);
    else if (const auto* pause = std::get_if<Pause>(&message))
        receivePause(*pause);
    else if (const auto* theirs = std::get_if<Stop>(&message))
        receiveStop(*theirs);
    else if (const auto* result = std::get_if<Result>(&message))
        receiveResult(*result);
    else
        throw Breach::outOfTurn();
}

void Lockstep::receivePresses(const Presses& presses)
{
    // The other side cannot have played a tick that this one has not committed.
    requireInTurn(!other().stop && presses.tick == other().committed
                  && presses.tick <= own().committed + m_delay);
    for (const ButtonEvent& event : presses.input) {
        if (event.seat != otherSeat(m_seat) || event.button >= std::ssize(m_match.definition().buttons))
            throw Breach(Bye::Reason::BadMessage,
                         phrase("Lan", "The other computer pressed a button that is not its own."));
    }
    other().waiting.push_back(presses.input);
    ++other().committed;
}

void Lockstep::receiveCheck(const Check& check)
{
    requireInTurn(check.ticks == other().checked + checkPeriod
                  && check.ticks <= std::min(own().committed, other().committed));
    other().checked = check.ticks;
    other().hashes.push_back(check.hash);
    compareHashes();
}

void Lockstep::receivePause(const Pause& pause)
{
    requireInTurn(!other().stop && pause.count <= m_pauseCount + 1);
    m_pauseCount = std::max(m_pauseCount, pause.count);
}

void Lockstep::receiveStop(const Stop& theirs)
{
    requireInTurn(!other().stop);
    other().stop = theirs;
    stop(false);
    // Both sides now hold the same two lists of ticks. Playing them out settles a resignation that
    // crossed the end of the game on the wire.
    while (step()) {
    }
    requireInStep(isAtEnd() || own().stop->resigns || theirs.resigns);
    m_outgoing.emplace_back(Result{{m_match.ticks(), m_match.hash()}});
}

void Lockstep::receiveResult(const Result& result)
{
    requireInTurn(other().stop.has_value());
    requireInStep(result.state == Check{m_match.ticks(), m_match.hash()});
    finish();
}

void Lockstep::finishAlone()
{
    if (!isRunning())
        finish();
}

void Lockstep::finish()
{
    m_replay.resigned = {hasResigned(0), hasResigned(1)};
    m_finished = true;
}

void Lockstep::commit(Input& input)
{
    if (!canCommit())
        return;
    const auto end = input.begin() + std::min<std::ptrdiff_t>(std::ssize(input), Presses::maxEvents);
    Input taken(input.begin(), end);
    input.erase(input.begin(), end);
    for (ButtonEvent& event : taken)
        event.seat = m_seat;
    m_outgoing.emplace_back(Presses{own().committed++, taken});
    own().waiting.push_back(std::move(taken));
}

bool Lockstep::step()
{
    if (isAtEnd() || own().waiting.empty() || other().waiting.empty())
        return false;
    m_match.step(inputAhead(0));
    m_replay.record(m_match);
    for (Side& side : m_sides)
        side.waiting.pop_front();

    if (m_match.ticks() % checkPeriod == 0) {
        own().hashes.push_back(m_match.hash());
        m_outgoing.emplace_back(Check{m_match.ticks(), own().hashes.back()});
        compareHashes();
    }
    if (isAtEnd())
        stop(false);
    return true;
}

void Lockstep::setPaused(bool paused)
{
    if (isRunning() && paused != isPaused())
        m_outgoing.emplace_back(Pause{++m_pauseCount});
}

Status Lockstep::status() const
{
    Status status = m_replay.resultOf(m_match);
    if (!m_finished)
        status.outcome = Outcome::Playing;
    else if (!status.isOver())
        status.outcome = Outcome::Draw; // It has outgrown its record.
    return status;
}

bool Lockstep::hasResigned(int seat) const
{
    return !m_match.isOver() && m_sides[seat].stop && m_sides[seat].stop->resigns;
}

Match Lockstep::preview() const
{
    Match ahead = m_match;
    for (int ticks = 0; ticks < pending() && isRunning(); ++ticks) {
        ahead.step(inputAhead(ticks));
        const Events& events = ahead.lastEvents();
        if (ahead.status() == m_match.status() && events.bursts.empty() && events.shake == 0)
            continue;
        // Rare, so going back by playing again is cheaper than a copy at every tick.
        ahead = m_match;
        for (int again = 0; again < ticks; ++again)
            ahead.step(inputAhead(again));
        break;
    }
    return ahead;
}

Input Lockstep::inputAhead(std::size_t ticks) const
{
    Input input;
    for (const Side& side : m_sides) {
        if (ticks < side.waiting.size())
            input.insert(input.end(), side.waiting[ticks].begin(), side.waiting[ticks].end());
    }
    return input;
}

bool Lockstep::isAtEnd() const
{
    return m_match.isOver() || m_match.ticks() >= Replay::maxTicks
        || m_replay.inputs.size() >= maxRecordedEvents;
}

void Lockstep::compareHashes()
{
    if (own().hashes.empty() || other().hashes.empty())
        return;
    requireInStep(own().hashes.front() == other().hashes.front());
    for (Side& side : m_sides)
        side.hashes.pop_front();
}

void Lockstep::stop(bool resigns)
{
    if (!isRunning())
        return;
    own().stop = Stop{resigns};
    m_outgoing.emplace_back(*own().stop);
}

} // namespace quarters::lan
