#include "app/formats/ReplaySizeGuard.h"

#include "app/formats/PackedScript.h"
#include "app/formats/ReplayFormat.h"

namespace quarters {

ReplaySizeGuard::ReplaySizeGuard(const MatchPlan& plan) : m_bytes(writeReplay({.plan = plan}).size()) {}

void ReplaySizeGuard::note(const Match& match)
{
    constexpr std::size_t bytesAHash = 19; // Sixteen digits, two quotes and a comma.
    if (match.ticks() % Replay::hashPeriod == 0)
        m_bytes += bytesAHash;
    if (match.lastInput().empty())
        return;
    const Ticks tick = match.ticks() - 1;
    Script events;
    for (const ButtonEvent& event : match.lastInput())
        events.push_back({tick - m_lastEventAt, event});
    m_bytes += packScript(events).size();
    m_lastEventAt = tick;
}

Text ReplaySizeGuard::limitAhead(const Match& match, const Input& input) const
{
    constexpr std::size_t mostBytesAnEvent = maxSeats + 1;
    constexpr std::size_t spare = 4096; // For the computer players' next presses, and for names and a date.
    if (match.ticks() >= Replay::maxTicks)
        return Text::literal("%1 hours").arg(Replay::maxTicks / ticksPerHour);
    if (std::ssize(input) > maxEventsPerTick)
        return Text::literal("%1 button events in one tick").arg(maxEventsPerTick);
    if (m_bytes + input.size() * mostBytesAnEvent + spare > maxReplayBytes)
        return Text::literal("%1 MB").arg(static_cast<std::int64_t>(maxReplayBytes / megabyte));
    return {};
}

} // namespace quarters
