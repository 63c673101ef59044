// How much of a match one member has been told. It is sent no more than it can take in, so a slow one
// falls behind and holds up nobody.
#pragma once

#include "gamecore/party/Relay.h"

namespace quarters::party {

class Briefing {
public:
    static constexpr Ticks checkPeriod = ticksPerSecond / 2;
    static constexpr Ticks mostUnseen = Ticks{2} * Played::maxTicks;

    explicit Briefing(std::uint32_t match = 0) : m_match(match) {}

    std::uint32_t match() const { return m_match; }

    /// Adds what comes next.
    void extend(const Relay& relay, std::vector<Message>& messages);
    /// Throws a Breach if that is no step forward, or more than it was told.
    void noteSeen(Ticks ticks);

private:
    std::uint32_t m_match;
    Ticks m_told = 0;
    Ticks m_seen = 0;
    Ticks m_checked = 0;
    bool m_isComplete = false;
};

} // namespace quarters::party
