// Adds Host and Join to the window. Sockets are open only from the choice of one of the two until the
// player leaves.
#pragma once

#include "app/features/lan/LanDriver.h"
#include "app/features/lan/RoomStay.h"
#include "app/shell/Shell.h"

namespace quarters {

class LanFeature : public QObject {
    Q_OBJECT

public:
    explicit LanFeature(Shell& shell);
    /// The stay first, since it uses the members.
    ~LanFeature() override { delete m_stay; }

private:
    void host();
    void listen(const MatchPlan& plan, quint16 port);
    void join(QString address);
    party::Visit::Introduction introduction() const;
    void showDoor(std::function<QWidget*()> make);
    void stayIn(lan::RoomStay* stay);
    void replacePage(Page& page);
    void beginDuel(lan::Peer* peer);
    void dropDuel();
    bool makeWayForGame();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    lan::LocalPlayers m_players{m_services};
    QPointer<Page> m_page; ///< Join, a room, or why there is none. It lies under the match.
    QPointer<lan::RoomStay> m_stay;
    QPointer<lan::LanDriver> m_duel;
};

} // namespace quarters
