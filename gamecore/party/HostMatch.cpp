#include "gamecore/party/HostMatch.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace quarters::party {

bool isAtLimit(const Replay& replay)
{
    constexpr std::size_t mostEvents = 1'000'000;
    return replay.ticks >= Replay::maxTicks || replay.inputs.size() >= mostEvents;
}

HostMatch::HostMatch(Begin begin) : m_begin(std::move(begin)), m_match(m_begin.plan.setup)
{
    Lineup computers;
    for (std::size_t seat = 0; seat < m_begin.seats.size(); ++seat) {
        if (const std::optional<MemberId> member = m_begin.seats[seat].member)
            m_feeds.try_emplace(*member);
        else
            computers[seat] = m_begin.plan.lineup[seat];
    }
    m_computers = Bots(m_match, computers);
}

void HostMatch::receive(MemberId member, const Presses& presses)
{
    Feed& feed = m_feeds.at(member);
    if (presses.tick < feed.committed || presses.tick > m_match.ticks() + Presses::mostAhead)
        throw ConnectionError::outOfTurn();
    for (const ButtonEvent& event : presses.input) {
        if (event.seat >= std::ssize(m_begin.seats) || m_begin.seats[event.seat].member != member
            || event.button < 0 || event.button >= std::ssize(m_match.definition().buttons))
            throw ConnectionError(Bye::Reason::BadMessage,
                                  phrase("Lan", "The other computer pressed a button that is not its own."));
        feed.waiting.push_back({presses.tick, event});
    }
    feed.committed = presses.tick + 1;
    feed.silentMs = 0;
    playWhatIsDue();
}

void HostMatch::withdraw(MemberId member, Departure departure)
{
    if (!isPlayedBy(member))
        return;
    m_feeds.erase(member);
    for (int seat = 0; seat < std::ssize(m_begin.seats); ++seat) {
        if (m_begin.seats[seat].member == member) {
            m_departures.push_back({seat, leaveButton});
            m_lost[seat] = departure == Departure::Lost;
        }
    }
    if ((departure != Departure::Resigned && m_match.ticks() == 0)
        || (departure == Departure::Lost && wouldDepartureDecide())) {
        breakOff();
        return;
    }
    // Where no other tick is on its way, the departure gets one of its own.
    if (m_pausedBy || m_feeds.empty() || member == hostId)
        playTick();
    if (m_feeds.empty() && !m_end) // Only computer players are left, and no member's presses drive the ticks.
        breakOff();
    playWhatIsDue();
}

/// Whether the seats that are about to leave would end the match, or leave one computer alone in it.
bool HostMatch::wouldDepartureDecide() const
{
    Match without = m_match;
    without.step(m_departures);
    return m_match.format().hasRivals() && (m_feeds.size() < 2 || without.isOver());
}

void HostMatch::pause(MemberId member)
{
    if (m_pausedBy || pausesLeft(member) == 0)
        return;
    if (member != hostId)
        --m_feeds.at(member).pausesLeft;
    m_pausedBy = member;
    m_pausedMs = 0;
}

bool HostMatch::mayResume(MemberId member) const
{
    return member == hostId
        || (isPlayedBy(member) && (m_pausedBy != hostId || m_feeds.at(member).resumesLeft > 0));
}

void HostMatch::resume(MemberId member)
{
    if (!m_pausedBy || !mayResume(member))
        return;
    if (member != hostId && m_pausedBy == hostId)
        --m_feeds.at(member).resumesLeft;
    m_pausedBy.reset();
    for (Feed& feed : std::views::values(m_feeds))
        feed.silentMs = 0;
}

std::vector<MemberId> HostMatch::passTime(int ms)
{
    std::vector<MemberId> frozen;
    m_pausedMs += m_pausedBy ? ms : 0;
    if (m_pausedBy || m_end)
        return frozen;
    m_runningMs += ms;
    for (auto& [member, feed] : m_feeds) {
        // After a stall of the host's own, what the others said meanwhile has yet to be read.
        feed.silentMs += feed.committed <= m_match.ticks() ? std::min(ms, longestSilenceMs / 8) : 0;
        if (feed.silentMs >= longestSilenceMs && member != hostId)
            frozen.push_back(member);
    }
    playWhatIsDue();
    return frozen;
}

/// The tick that the fastest player has reached. The clock caps it, so that nobody can rush the others.
Ticks HostMatch::foremost() const
{
    Ticks most = 0;
    for (const Feed& feed : std::views::values(m_feeds))
        most = std::max(most, feed.committed);
    return std::min(most, m_runningMs * ticksPerSecond / 1000);
}

bool HostMatch::isTickDue() const
{
    const auto onTime = std::ranges::count_if(
        std::views::values(m_feeds), [this](const Feed& feed) { return feed.committed > m_match.ticks(); });
    if (onTime == std::ssize(m_feeds))
        return true;
    // The first tick waits for everyone. So does a computer whose rivals are all late: its own link may be
    // the one that has failed, and it must not beat them while they cannot steer.
    const bool mustWait = m_match.ticks() == 0 || (onTime < 2 && m_match.format().hasRivals());
    return !mustWait && foremost() > m_match.ticks() + mostTicksAhead;
}

void HostMatch::playWhatIsDue()
{
    while (!m_end && isTickDue())
        playTick();
}

void HostMatch::playTick()
{
    Input input = std::exchange(m_departures, {});
    for (Feed& feed : std::views::values(m_feeds)) {
        for (int room = Presses::maxEvents;
             room > 0 && !feed.waiting.empty() && feed.waiting.front().tick <= m_match.ticks(); --room) {
            input.push_back(feed.waiting.front().event);
            feed.waiting.pop_front();
        }
    }
    m_computers.act(m_match, input);
    std::ranges::stable_sort(input, {}, &ButtonEvent::seat); // The order is that of a local match.
    m_match.step(input);
    m_replay.record(m_match);
    m_hash.reset();
    if (m_match.isOver())
        m_end = End();
    else if (isAtLimit(m_replay))
        breakOff();
}

std::uint64_t HostMatch::hash() const
{
    if (!m_hash)
        m_hash = m_match.hash();
    return *m_hash;
}

Played HostMatch::playedFrom(Ticks from) const
{
    const Script& inputs = m_replay.inputs;
    const auto first = std::ranges::lower_bound(inputs, from, {}, &TimedEvent::tick);
    Ticks until = std::min(m_match.ticks(), from + Played::maxTicks);
    if (inputs.end() - first > Played::maxEvents)
        until = std::min(until, first[Played::maxEvents].tick);
    return {.from = from,
            .count = static_cast<int>(until - from),
            .inputs = Script(first, std::ranges::lower_bound(inputs, until, {}, &TimedEvent::tick)),
            .lead = static_cast<int>(std::clamp<Ticks>(foremost() - until, 0, Presses::mostAhead))};
}

} // namespace quarters::party
