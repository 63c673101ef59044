// Gathers a party at one computer: people join by their own controls, and computer players make up the
// number.
#pragma once

#include "app/shell/Shell.h"
#include "app/ui/party/JoinedPlayersPanel.h"

#include <QComboBox>
#include <QSpinBox>

namespace quarters {

/// What lasts from one visit of the page to the next.
struct Party {
    JoinedPlayers joined;
    MatchPlan choice;
    std::optional<int> computers; ///< Until a number is chosen, computers fill the preset's free seats.
    std::string computerKind;
};

class PartyPage : public QWidget {
    Q_OBJECT
public:
    PartyPage(Shell& shell, Party& party);

private:
    void layOut();
    void showParty();
    void showPicture();
    int peopleCount() const { return static_cast<int>(m_party.joined.people().size()); }
    std::pair<MatchPlan, Seating> seatedPlan() const;

    Shell& m_shell;
    Services& m_services = m_shell.services();
    Party& m_party;
    Playfield* m_picture = withName("partyPicture", new Playfield(m_services.look));
    JoinedPlayersPanel* m_panel = new JoinedPlayersPanel(m_party.joined, JoinedPlayersPanel::Owner::JoinsToo);
    QSpinBox* m_computers = withName("partyComputers", new QSpinBox);
    QComboBox* m_kind = withName("partyKind", new QComboBox);
    QLabel* m_note = withName("partyNote", makeRemark(TextRole::Muted));
    QPushButton* m_start = withName("startParty", makePrimaryButton(tr("Play")));
};

} // namespace quarters
