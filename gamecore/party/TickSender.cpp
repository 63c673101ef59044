#include "gamecore/party/TickSender.h"

namespace quarters::party {

TickSender TickSender::completed(std::uint32_t match)
{
    TickSender sender(match);
    sender.m_isComplete = true;
    return sender;
}

void TickSender::extend(const HostMatch& hostMatch, MemberId member, std::vector<Message>& messages)
{
    const Ticks now = hostMatch.match().ticks();
    while (m_sent < now && m_sent - m_seen < mostUnconfirmed && !m_isComplete) {
        Played played = hostMatch.playedFrom(m_sent);
        m_sent += played.count;
        messages.emplace_back(std::move(played));
    }
    if (m_sent < now || m_isComplete)
        return;
    if (const Rewind rewind = hostMatch.rewindOf(member); rewind.number > m_rewind) {
        m_rewind = rewind.number;
        messages.emplace_back(rewind);
    }
    const std::optional<End>& end = hostMatch.end();
    if (end || now / checkPeriod > m_checked / checkPeriod) {
        m_checked = now;
        messages.emplace_back(Check{hostMatch.hash()});
    }
    if (end) {
        m_isComplete = true;
        messages.emplace_back(*end);
    }
}

void TickSender::noteSeen(Ticks ticks)
{
    if (ticks <= m_seen || ticks > m_sent)
        throw ConnectionError::outOfTurn();
    m_seen = ticks;
}

} // namespace quarters::party
