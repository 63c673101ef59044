// The room that this window is in, as its host or a guest. It shows the room's page and each match, and
// enters the results.
#pragma once

#include "app/features/lan/LocalPlayers.h"
#include "app/features/lan/RoomDriver.h"
#include "app/net/Host.h"
#include "app/shell/Shell.h"

namespace quarters::lan {

/// Deleting it leaves the room. It does so itself when its page has been closed.
class RoomController : public QObject {
    Q_OBJECT
public:
    /// Each takes over what it is given.
    RoomController(Shell& shell, LocalPlayers& players, Host* host, QObject* parent);
    RoomController(Shell& shell, LocalPlayers& players, RoomClient* client, QObject* parent);

    Page& page() { return m_page; }
    /// Null unless a match is on screen.
    Driver* match() const { return m_driver; }

signals:
    void otherRoomWanted();

private:
    RoomController(Shell& shell, LocalPlayers& players, RoomClient& client, Host* host, QObject* parent);

    QWidget* makePage();
    void showMatch();
    void enterResult();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    LocalPlayers& m_players;
    RoomClient& m_client;
    Host* m_host;
    Page m_page{[this] { return makePage(); }};
    QPointer<RoomDriver> m_driver;
};

} // namespace quarters::lan
