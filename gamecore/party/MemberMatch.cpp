#include "gamecore/party/MemberMatch.h"

#include <algorithm>

namespace quarters::party {

MemberMatch::MemberMatch(Begin begin, MemberId member)
    : m_begin(std::move(begin))
    , m_match(m_begin.plan.setup)
    , m_replay{.plan = m_begin.plan}
{
    for (int seat = 0; seat < std::ssize(m_begin.seats); ++seat) {
        if (m_begin.seats[seat].member == member)
            m_seats.push_back(seat);
    }
}

void MemberMatch::receive(const Message& message)
{
    const auto* check = std::get_if<Check>(&message);
    const auto* end = std::get_if<End>(&message);
    const auto* played = std::get_if<Played>(&message);
    if (const auto* order = std::get_if<Rewind>(&message)) {
        rewind(*order);
        return;
    }
    m_checksInARow = check != nullptr ? m_checksInARow + 1 : 0;
    if (m_end || m_checksInARow > 2 || (check == nullptr && end == nullptr && played == nullptr))
        throw ConnectionError::outOfTurn();
    if (played != nullptr)
        play(*played);
    else if (check != nullptr ? check->hash != m_match.hash() : !end->isBrokenOff && !m_match.isOver())
        throw ConnectionError(Bye::Reason::OutOfStep);
    else if (end != nullptr)
        m_end = *end;
}

void MemberMatch::play(const Played& played)
{
    if (played.from != m_match.ticks() || played.count == 0)
        throw ConnectionError::outOfTurn();
    for (Input input; m_match.ticks() < played.from + played.count; input.clear()) {
        if (m_match.isOver() || isAtLimit(m_replay))
            throw ConnectionError(Bye::Reason::OutOfStep);
        appendEventsAt(m_match.ticks(), played.inputs, input);
        m_match.step(input);
        m_replay.record(m_match);
        m_forecast.confirm(m_match);
    }
    m_foremostLead = played.lead;
    if (played.count > ticksPerSecond) // A member who is catching up should not hear old sounds.
        m_forecast.takeEvents();
    if (m_match.ticks() >= m_reported + Played::maxTicks / 2) {
        m_reported = m_match.ticks();
        m_outgoing.emplace_back(Seen{m_begin.match, m_reported});
    }
}

void MemberMatch::rewind(const Rewind& rewind)
{
    m_rewind = rewind;
    m_forecast = {};
    m_foremostLead = 0;
    m_isCutOff = false;
}

void MemberMatch::cutOff()
{
    m_isCutOff = true;
    m_forecast = {};
    m_reported = m_match.ticks();
    m_checksInARow = 0;
    m_outgoing.clear();
    if (m_hasResigned && !m_end) // The request may have been lost with the link.
        m_outgoing.emplace_back(Request{m_begin.match, Request::Kind::Resign});
}

void MemberMatch::commit(Input& input)
{
    if (!canCommit())
        return;
    const auto last = input.begin() + std::min<std::ptrdiff_t>(std::ssize(input), Presses::maxEvents);
    Input taken(input.begin(), last);
    input.erase(input.begin(), last);
    m_outgoing.emplace_back(Presses{m_begin.match, m_match.ticks() + lead(), taken, m_rewind.number});
    m_forecast.add(m_match, std::move(taken));
}

void MemberMatch::request(Request::Kind kind)
{
    if (!hasSeats())
        return;
    m_hasResigned = kind == Request::Kind::Resign;
    m_outgoing.emplace_back(Request{m_begin.match, kind});
}

void MemberMatch::endWithoutHost(std::optional<MemberId> lost)
{
    m_end = End{.isBrokenOff = !m_match.isOver()};
    for (std::size_t seat = 0; seat < m_begin.seats.size(); ++seat)
        m_end->lost[seat] = m_end->isBrokenOff && lost && m_begin.seats[seat].member == lost;
}

} // namespace quarters::party
