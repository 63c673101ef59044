// A stay in a room, as its host or a guest: shows each match as it begins, and enters each result.
#pragma once

#include "app/features/lan/LocalPlayers.h"
#include "app/features/lan/RoomDriver.h"
#include "app/net/Host.h"
#include "app/shell/Shell.h"

namespace quarters::lan {

/// Deleting it leaves the room. It does so itself when its page has been closed.
class RoomStay : public QObject {
    Q_OBJECT
public:
    /// Each takes over what it is given.
    RoomStay(Shell& shell, LocalPlayers& players, Host* host, QObject* parent);
    RoomStay(Shell& shell, LocalPlayers& players, Attendance* attendance, QObject* parent);

    Page& page() { return m_page; }
    /// Null unless a match is on screen.
    Driver* match() const { return m_driver; }

signals:
    void otherRoomWanted();

private:
    RoomStay(Shell& shell, LocalPlayers& players, Attendance& attendance, Host* host, QObject* parent);

    QWidget* makePage();
    void showMatch();
    void enterResult();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    LocalPlayers& m_players;
    Attendance& m_attendance;
    Host* m_host;
    Page m_page{[this] { return makePage(); }};
    QPointer<RoomDriver> m_driver;
};

} // namespace quarters::lan
