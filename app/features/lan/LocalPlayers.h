// Who would like to play from this computer: its owner, and whoever has joined them at it.
#pragma once

#include "app/services/Services.h"
#include "app/ui/party/JoinedPlayers.h"
#include "gamecore/party/MemberMatch.h"

namespace quarters::lan {

class LocalPlayers : public QObject {
    Q_OBJECT
public:
    explicit LocalPlayers(Services& services);

    JoinedPlayers& joined() { return m_joined; }
    bool isWatching() const { return m_isWatching; }
    void setWatching(bool watching);
    /// Back to the owner alone, who wants a seat.
    void reset();

    party::Signup signupFor(const GameDefinition& game) const;
    /// Their seats in that match.
    Seating seatingIn(const party::MemberMatch& match) const;

signals:
    /// signupFor() would now give something else.
    void changed();

private:
    Settings& m_settings;
    JoinedPlayers m_joined;
    bool m_isWatching = false;
};

/// The player's name, or else the computer's.
QString playerName(const Profiles& profiles);
QString computerName();

} // namespace quarters::lan
