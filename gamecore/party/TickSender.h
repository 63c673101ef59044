// Sends one member the ticks of a match. It sends only so far beyond what the member has confirmed, so a slow
// member falls behind without holding up the others.
#pragma once

#include "gamecore/party/HostMatch.h"

namespace quarters::party {

class TickSender {
public:
    static constexpr Ticks checkPeriod = ticksPerSecond / 2;
    static constexpr Ticks mostUnconfirmed = Ticks{2} * Played::maxTicks;

    TickSender() = default;
    /// For a member who has that many ticks of the match already.
    explicit TickSender(std::uint32_t match, Ticks from = 0) : m_match(match), m_sent(from), m_seen(from) {}
    /// For a member who has heard of that match's end.
    static TickSender completed(std::uint32_t match);

    std::uint32_t match() const { return m_match; }
    bool isComplete() const { return m_isComplete; }

    /// Appends the messages that the member is due.
    void extend(const HostMatch& hostMatch, MemberId member, std::vector<Message>& messages);
    /// Throws a ConnectionError if that is no more than the member confirmed before, or more than it was
    /// sent.
    void noteSeen(Ticks ticks);

private:
    std::uint32_t m_match = 0;
    Ticks m_sent = 0;
    Ticks m_seen = 0;
    Ticks m_checked = 0;
    std::uint32_t m_rewind = 0;
    bool m_isComplete = false;
};

} // namespace quarters::party
