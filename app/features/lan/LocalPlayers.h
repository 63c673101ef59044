// Who would like to play from this computer: its owner, and whoever has joined them at it.
#pragma once

#include "app/services/Services.h"
#include "app/ui/party/JoinedPlayers.h"
#include "gamecore/party/MemberRoom.h"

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

    party::Hello hello() const;
    party::MemberRoom::SignupSource signupSource() const;
    /// Their seats in that match.
    Seating seatingIn(const party::MemberMatch& match) const;

signals:
    /// signupSource() would now give something else.
    void changed();

private:
    party::Signup signupFor(const GameDefinition& game) const;

    Settings& m_settings;
    JoinedPlayers m_joined;
    bool m_isWatching = false;
};

QString computerName();

} // namespace quarters::lan
