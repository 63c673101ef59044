// The one button for all that can be done about a cup, on the page of a party or of a room.
#pragma once

#include "app/shell/Shell.h"
#include "app/store/cups/CupStore.h"
#include "gamecore/party/CupTable.h"

#include <QPushButton>

namespace quarters {

class CupButton : public QPushButton {
    Q_OBJECT

public:
    /// Somebody who does not run the cup can only look at its table.
    CupButton(Shell& shell, bool runsTheCup);

    void setTable(party::CupTable table);

signals:
    /// It has a path, where it is to be kept.
    void cupChosen(const quarters::KeptCup& cup);
    void skipWanted();
    void stopWanted();

private:
    void offerChoices();
    void chooseCup();

    Shell& m_shell;
    bool m_runsTheCup;
    party::CupTable m_table;
};

/// Writes the cup to its file, and tells the user if that fails.
void keepCupOrTell(Shell& shell, const QString& path, const party::Cup& cup);

} // namespace quarters
