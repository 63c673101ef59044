// Adds Host and Join to the window. Sockets are open only from the choice of one of the two until the
// player leaves.
#pragma once

#include "app/features/lan/RoomController.h"
#include "app/shell/Shell.h"

namespace quarters {

class LanFeature : public QObject {
    Q_OBJECT

public:
    explicit LanFeature(Shell& shell);
    /// The room is deleted first, because it uses m_players.
    ~LanFeature() override { delete m_room; }

private:
    void host();
    void listen(const MatchPlan& plan, quint16 port);
    void join(QString address);
    void showConnectPage(std::function<QWidget*()> make);
    void enterRoom(lan::RoomController* room);
    void replacePage(Page& page);
    bool makeWayForGame();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    lan::LocalPlayers m_players{m_services};
    QPointer<Page> m_page; ///< The LAN page that is open. A match is shown on top of it.
    QPointer<lan::RoomController> m_room;
};

} // namespace quarters
