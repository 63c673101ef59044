// What the host can do about those who are in the room. Most of it acts on the lines that are selected in the
// roster.
#pragma once

#include "app/features/lan/RosterView.h"
#include "app/net/RoomServer.h"
#include "app/ui/party/TeamCountBox.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters::lan {

class HostButtons : public QWidget {
    Q_OBJECT
public:
    HostButtons(RoomServer& server, const RosterView& roster);

    /// Call it when the room has changed.
    void refresh();

signals:
    /// The button that had the focus may be disabled now.
    void removed();

private:
    QPushButton* makeAddButton();
    std::vector<party::Roster::Person> pickedPeople() const;
    bool areAllPickedBenched() const;
    void letPickedMeet();
    void benchPicked();
    void movePickedToNextTeam();
    void removePicked();

    RoomServer& m_server;
    const RosterView& m_roster;
    TeamCountBox* m_teamCount = new TeamCountBox;
    QPushButton* m_startNow = withName("startNow", makeButton({}));
    QPushButton* m_meet = withName("letMeet", makeButton(tr("Up next")));
    QPushButton* m_bench = withName("bench", makeButton({}));
    QPushButton* m_nextTeam = withName("nextTeam", makeButton(tr("Other team")));
    QPushButton* m_remove = withName("removeMember", makeButton(tr("Remove")));
};

} // namespace quarters::lan
