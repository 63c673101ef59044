#include "gamecore/party/HostMatch.h"

#include <algorithm>
#include <ranges>
#include <set>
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
    if (presses.rewind != feed.rewind.number) { // They were on their way when it was sent.
        if (presses.rewind > feed.rewind.number || ++feed.voidPresses > 2 * Presses::mostAhead)
            throw ConnectionError::outOfTurn();
        return;
    }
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
    feed.idleReturns = 0;
    playWhatIsDue();
}

bool HostMatch::hasSeatFor(MemberId member) const
{
    return std::ranges::count(m_begin.seats, member, &Begin::Seat::member) > 0;
}

void HostMatch::noteAway(MemberId member)
{
    if (!isPlayedBy(member) || std::exchange(m_feeds.at(member).isAway, true))
        return;
    m_lastTickByClock = m_match.ticks() + mostTicksAhead;
    rewind(member, false);
    decideWhetherToWait();
}

void HostMatch::noteBack(MemberId member)
{
    if (!isPlayedBy(member))
        return;
    m_feeds.at(member).isAway = false;
    ++m_feeds.at(member).idleReturns;
    rewind(member, !m_isWaiting && !m_pausedBy);
    decideWhetherToWait();
}

bool HostMatch::hasReturnedTooOften(MemberId member) const
{
    constexpr int mostIdleReturns = 5;
    return isPlayedBy(member) && m_feeds.at(member).idleReturns >= mostIdleReturns;
}

void HostMatch::setWaitsForAll(bool waits)
{
    m_waitsForAll = waits;
    m_graceMs = 0;
    decideWhetherToWait();
}

void HostMatch::rewind(MemberId member, bool isRunning)
{
    Feed& feed = m_feeds.at(member);
    feed.rewind = {feed.rewind.number + 1, isRunning};
    feed.committed = 0;
    feed.silentMs = 0;
    feed.voidPresses = 0;
    feed.waiting.clear();
    for (int seat = 0; seat < std::ssize(m_begin.seats); ++seat) {
        for (const ButtonEvent& release :
             m_begin.seats[seat].member == member ? m_match.releases(seat) : Input())
            feed.waiting.push_back({m_match.ticks(), release});
    }
}

void HostMatch::decideWhetherToWait()
{
    // When it was the host's link that dropped, the guests return one by one.
    constexpr int graceMs = 3000;
    const bool mustWait = isAnyoneAway()
        && (m_match.ticks() == 0 || !canGoOnWith([](const Feed& feed) { return !feed.isAway; }));
    m_graceMs = mustWait ? graceMs : m_graceMs;
    const bool wasWaiting
        = std::exchange(m_isWaiting, mustWait || (m_isWaiting && isAnyoneAway() && m_graceMs > 0));
    if (!m_isWaiting)
        return;
    m_startTick = m_match.ticks();
    // The others have pressed on into a picture that was only a guess.
    for (const auto& [member, feed] : m_feeds) {
        if (!wasWaiting && !feed.isAway)
            rewind(member, false);
    }
}

/// A computer that is left alone waits, since its own link may be the one that has failed. So does a side
/// whose rivals are all gone: it must not beat them while they cannot steer.
bool HostMatch::canGoOnWith(const std::function<bool(const Feed&)>& isThere) const
{
    std::set<MemberId> members;
    std::set<int> sides;
    std::set<int> allSides;
    for (int seat = 0; seat < std::ssize(m_begin.seats); ++seat) {
        const std::optional<MemberId> member = m_begin.seats[seat].member;
        if (!member || !m_feeds.contains(*member))
            continue;
        allSides.insert(m_match.format().sideOf(seat));
        if (isThere(m_feeds.at(*member))) {
            members.insert(*member);
            sides.insert(m_match.format().sideOf(seat));
        }
    }
    return !m_waitsForAll && members.size() > 1 && (sides.size() > 1 || sides == allSides);
}

bool HostMatch::isAnyoneAway() const
{
    return std::ranges::any_of(std::views::values(m_feeds), &Feed::isAway);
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
    if (m_pausedBy || m_isWaiting || m_feeds.empty() || member == hostId)
        playTick();
    if (m_feeds.empty() && !m_end) // Only computer players are left, and no member's presses drive the ticks.
        breakOff();
    decideWhetherToWait();
    playWhatIsDue();
}

/// Whether the seats that are about to leave would end the match, or leave one computer alone in it.
bool HostMatch::wouldDepartureDecide() const
{
    Match without = m_match;
    without.step(m_departures);
    return m_feeds.size() < 2 || without.isOver();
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
    m_graceMs = std::max(0, m_graceMs - ms);
    if (m_isWaiting)
        decideWhetherToWait();
    if (m_pausedBy || m_isWaiting || m_end)
        return frozen;
    const auto ticksByClock = [this] { return m_runningMs * ticksPerSecond / 1000; };
    const Ticks before = ticksByClock();
    m_runningMs += ms;
    const Ticks farthest = m_match.ticks() + mostTicksAhead;
    m_lastTickByClock
        = isPacedByClock() ? std::min(farthest, m_lastTickByClock + ticksByClock() - before) : farthest;
    for (auto& [member, feed] : m_feeds) {
        // After a stall of the host's own, what the others said meanwhile has yet to be read.
        feed.silentMs
            += !feed.isAway && feed.committed <= m_match.ticks() ? std::min(ms, longestSilenceMs / 8) : 0;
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
    if (m_isWaiting || (isPacedByClock() && m_match.ticks() >= m_lastTickByClock))
        return false;
    const auto isOnTime = [this](const Feed& feed) { return feed.committed > m_match.ticks(); };
    if (std::ranges::all_of(std::views::values(m_feeds),
                            [&](const Feed& feed) { return feed.isAway || isOnTime(feed); }))
        return true;
    // A start waits for everyone's countdown.
    return m_match.ticks() != m_startTick && foremost() > m_match.ticks() + mostTicksAhead
        && canGoOnWith(isOnTime);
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
