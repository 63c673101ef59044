// The page of a room: what will be played, who is there, and Ready. The host also chooses the game, and runs
// the room.
#pragma once

#include "app/cups/CupButton.h"
#include "app/features/lan/ConnectPage.h"
#include "app/features/lan/HostButtons.h"
#include "app/features/lan/LevelsButton.h"
#include "app/features/lan/LocalPlayers.h"
#include "app/net/Host.h"
#include "app/shell/ChoicePicker.h"
#include "app/ui/party/JoinedPlayersPanel.h"

namespace quarters::lan {

class RoomPage : public ConnectPage {
    Q_OBJECT
public:
    /// `host` is null for a guest.
    RoomPage(Shell& shell, LocalPlayers& players, RoomClient& client, Host* host, const PlayedLevels& played);

signals:
    void matchViewWanted();
    void otherRoomWanted();
    void cupChosen(const quarters::KeptCup& cup);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeContent(QWidget* levels);
    void addHostsParts(QBoxLayout& page, QBoxLayout& choice, QBoxLayout& people);
    void takeNextStep();
    void showRoom();
    void showChoice();
    void showPicture();
    void showStatus();
    QString offerNews() const;

    LocalPlayers& m_players;
    RoomClient& m_client;
    Host* m_host;
    /// The choice and the players that the picture shows.
    std::pair<std::uint32_t, std::vector<party::Entrant>> m_pictured;
    Playfield* m_picture = new Playfield(services().look);
    QLabel* m_cupProgress = withName("cupProgress", makeRemark(TextRole::Caption));
    QLabel* m_choice = withName("roomChoice", makeRemark(TextRole::Heading));
    QLabel* m_goal = makeRemark(TextRole::Muted);
    QLabel* m_offer = withName("offerNews", makeRemark(TextRole::Muted));
    CupButton* m_cup;
    RosterView* m_roster = new RosterView(services().look);
    JoinedPlayersPanel* m_panel
        = new JoinedPlayersPanel(m_players.joined(), JoinedPlayersPanel::Owner::IsElsewhere);
    // Only the host has these.
    ChoicePicker* m_picker = nullptr;
    HostButtons* m_hostButtons = nullptr;
    QCheckBox* m_lock = nullptr;
    QCheckBox* m_waits = nullptr;

    QPushButton* m_watch = withName("watch", makeButton({}));
    QPushButton* m_viewMatch = withName("viewMatch", makeButton(tr("See the match")));
    QPushButton* m_ready = withName("ready", makePrimaryButton({}));
};

} // namespace quarters::lan
