// A cup's whole table, under its podium once it is over.
#pragma once

#include "app/shell/Shell.h"
#include "gamecore/party/CupTable.h"

namespace quarters {

class CupPage : public QWidget {
    Q_OBJECT

public:
    /// Opens such a page over the present one.
    static void open(Shell& shell, const party::CupTable& table);

private:
    CupPage(Shell& shell, party::CupTable table);

    QWidget* makePodium() const;
    QWidget* makeTable() const;
    void exportTable();

    Shell& m_shell;
    party::CupTable m_table;
};

} // namespace quarters
