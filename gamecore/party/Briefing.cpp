#include "gamecore/party/Briefing.h"

namespace quarters::party {

void Briefing::extend(const Relay& relay, std::vector<Message>& messages)
{
    const Ticks now = relay.match().ticks();
    while (m_told < now && m_told - m_seen < mostUnseen && !m_isComplete) {
        Played played = relay.playedFrom(m_told);
        m_told += played.count;
        messages.emplace_back(std::move(played));
    }
    if (m_told < now || m_isComplete)
        return;
    const std::optional<End>& end = relay.end();
    if (end || now / checkPeriod > m_checked / checkPeriod) {
        m_checked = now;
        messages.emplace_back(Check{relay.hash()});
    }
    if (end) {
        m_isComplete = true;
        messages.emplace_back(*end);
    }
}

void Briefing::noteSeen(Ticks ticks)
{
    if (ticks <= m_seen || ticks > m_told)
        throw Breach::outOfTurn();
    m_seen = ticks;
}

} // namespace quarters::party
