// Gathers a party at one computer: people join by their own controls, and computer players make up the
// number.
#pragma once

#include "app/cups/CupButton.h"
#include "app/features/lobby/Party.h"
#include "app/ui/party/JoinedPlayersPanel.h"
#include "app/ui/party/TeamCountBox.h"

#include <QSpinBox>

namespace quarters {

class PartyPage : public QWidget {
    Q_OBJECT
public:
    PartyPage(Shell& shell, Party& party);

private:
    void layOut();
    void showParty();
    void showComputers(int seats);
    void showTeams();
    void showPicture(const Party::NextMatch& next);

    Shell& m_shell;
    Services& m_services = m_shell.services();
    Party& m_party;
    QWidget* m_picker = nullptr;
    QLabel* m_cupProgress = withName("cupProgress", makeRemark(TextRole::Heading));
    Playfield* m_picture = withName("partyPicture", new Playfield(m_services.look));
    JoinedPlayersPanel* m_panel
        = new JoinedPlayersPanel(m_party.joined(), JoinedPlayersPanel::Owner::JoinsToo);
    QSpinBox* m_computers = withName("partyComputers", new QSpinBox);
    QComboBox* m_kind = withName("partyKind", new QComboBox);
    TeamCountBox* m_teamCount = new TeamCountBox;
    QWidget* m_teams = new QWidget;
    std::vector<QPushButton*> m_teamButtons; ///< One for each entrant, which moves them to the next team.
    QLabel* m_note = withName("partyNote", makeRemark(TextRole::Muted));
    CupButton* m_cup = new CupButton(m_shell, true);
    QPushButton* m_start = withName("startParty", makePrimaryButton(tr("Play")));
};

} // namespace quarters
