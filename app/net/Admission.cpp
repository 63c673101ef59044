#include "app/net/Admission.h"

namespace quarters::lan {

Admission::Verdict Admission::judge(const Caller& caller) const
{
    if (m_removedTokens.contains(caller.token))
        return Verdict::Removed;
    if (m_letIn.contains({caller.address, caller.token}))
        return Verdict::LetIn;
    if (m_isLocked)
        return Verdict::Locked;
    if (m_turnedAway.contains(caller.address))
        return Verdict::NotLetIn;
    // A new token from the address of a removed guest may be that guest again, or somebody who shares the
    // address.
    const bool isTrusted = (caller.isOnOwnNetwork || m_outsiders == Outsiders::LetIn)
        && !m_removedAddresses.contains(caller.address);
    if (isTrusted)
        return Verdict::LetIn;
    return m_outsiders == Outsiders::AskHost ? Verdict::AskHost : Verdict::NotLetIn;
}

void Admission::noteRemoved(const QHostAddress& address, party::Token token)
{
    m_removedAddresses.insert(address);
    m_removedTokens.insert(token);
}

} // namespace quarters::lan
