// The room that this window is in, as its host or a guest. It shows the room's page and each match, and
// enters the results.
#pragma once

#include "app/features/lan/LevelsButton.h"
#include "app/features/lan/LocalPlayers.h"
#include "app/features/lan/MatchRecorder.h"
#include "app/features/lan/RoomDriver.h"
#include "app/net/Host.h"
#include "app/shell/Shell.h"
#include "app/store/cups/CupStore.h"

namespace quarters::lan {

class RoomPage;

/// Deleting it leaves the room. It does so itself when its page has been closed.
class RoomController : public QObject {
    Q_OBJECT
public:
    /// Each takes over what it is given.
    RoomController(Shell& shell, LocalPlayers& players, Host* host, QObject* parent);
    RoomController(Shell& shell, LocalPlayers& players, RoomClient* client, QObject* parent);

    Page& page() { return m_page; }
    /// Null unless a match is on screen.
    RoomDriver* match() const { return m_driver; }
    /// False if closing the room would cut short a match that it hosts. Then it asks, and if the host
    /// agrees it breaks the match off and calls `close`.
    bool mayClose(const std::function<void()>& close);

signals:
    void otherRoomWanted();

private:
    RoomController(Shell& shell, LocalPlayers& players, RoomClient& client, Host* host, QObject* parent);

    RoomPage* makeRoomPage();
    QWidget* makeMainPage();
    QWidget* makePageOverMatch();
    void holdCup(const KeptCup& cup);
    void keepCup();
    void beginMatch();
    void showMatch();
    void connectDriver(RoomDriver* driver);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    LocalPlayers& m_players;
    RoomClient& m_client;
    Host* m_host;
    PlayedLevels m_played;
    QString m_cupPath;
    std::uint32_t m_keptCupVersion = 0;
    Page m_page{[this] { return makeMainPage(); }};
    /// Shows the room to a host who is playing, without closing the match as m_page would.
    Page m_pageOverMatch{[this] { return makePageOverMatch(); }};
    Seating m_seating; ///< As it was when the match began.
    std::optional<MatchRecorder> m_recorder;
    QPointer<RoomDriver> m_driver;
};

} // namespace quarters::lan
