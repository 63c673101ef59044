#include "app/ui/party/TeamCountBox.h"

#include "gamecore/party/People.h"

namespace quarters {

TeamCountBox::TeamCountBox()
{
    setObjectName("teamCount");
    setAccessibleName(tr("Teams"));
    addItem(tr("No teams"), 0);
    for (int teams = 2; teams <= party::maxTeams; ++teams)
        addItem(tr("%n team(s)", nullptr, teams), teams);
    connect(this, &QComboBox::activated, this, [this] { emit countChosen(currentData().toInt()); });
}

} // namespace quarters
