// The page of a room: what will be played, who is there, and Ready. The host also chooses the game, and adds
// computer players.
#pragma once

#include "app/features/lan/ConnectPage.h"
#include "app/features/lan/LocalPlayers.h"
#include "app/features/lan/RosterView.h"
#include "app/net/Host.h"
#include "app/ui/party/JoinedPlayersPanel.h"

namespace quarters::lan {

class RoomPage : public ConnectPage {
    Q_OBJECT
public:
    /// `host` is null for a guest.
    RoomPage(Services& services, LocalPlayers& players, RoomClient& client, Host* host);

signals:
    void matchViewWanted();
    void otherRoomWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeContent();
    QLayout* makeHostButtons();
    void takeNextStep();
    void removePicked();
    void showRoom();
    void showChoice();
    void showStatus();

    LocalPlayers& m_players;
    RoomClient& m_client;
    Host* m_host;
    std::pair<std::uint32_t, int>
        m_pictured; ///< The choice and the number of players that the picture shows.
    Playfield* m_picture = new Playfield(services().look);
    QLabel* m_choice = withName("roomChoice", makeRemark(TextRole::Heading));
    QLabel* m_goal = makeRemark(TextRole::Muted);
    RosterView* m_roster = new RosterView(services().look);
    JoinedPlayersPanel* m_panel
        = new JoinedPlayersPanel(m_players.joined(), JoinedPlayersPanel::Owner::IsElsewhere);
    QCheckBox* m_lock = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_startNow = nullptr;
    QPushButton* m_watch = withName("watch", makeButton({}));
    QPushButton* m_viewMatch = withName("viewMatch", makeButton(tr("See the match")));
    QPushButton* m_ready = withName("ready", makePrimaryButton({}));
};

} // namespace quarters::lan
