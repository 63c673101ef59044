// Who may come into a room. It only decides; Host does the talking.
#pragma once

#include "gamecore/party/Messages.h"

#include <QHostAddress>
#include <QSet>

namespace quarters::lan {

struct Caller {
    QHostAddress address;
    bool isOnOwnNetwork = false;
    party::Token token = 0;
    QString name;
};

/// What becomes of a caller from beyond the host's own networks.
enum class Outsiders : std::uint8_t { Refuse, AskHost, LetIn };

class Admission {
public:
    enum class Verdict : std::uint8_t { LetIn, AskHost, NotLetIn, Locked, Removed };

    Verdict judge(const Caller& caller) const;

    void setOutsiders(Outsiders outsiders) { m_outsiders = outsiders; }
    /// A locked room lets in only those who were let in before.
    void setLocked(bool locked) { m_isLocked = locked; }
    bool isLocked() const { return m_isLocked; }

    // Each of these holds for as long as the room is open.
    void noteLetIn(const Caller& caller) { m_letIn.insert({caller.address, caller.token}); }
    void noteTurnedAway(const Caller& caller) { m_turnedAway.insert(caller.address); }
    void noteRemoved(const QHostAddress& address, party::Token token);

private:
    Outsiders m_outsiders = Outsiders::Refuse;
    bool m_isLocked = false;
    QSet<std::pair<QHostAddress, party::Token>> m_letIn;
    QSet<QHostAddress> m_turnedAway;
    QSet<QHostAddress> m_removedAddresses;
    QSet<party::Token> m_removedTokens;
};

} // namespace quarters::lan
