// Takes in the packs and the results that are opened, dropped or pasted. Those that arrive together share one
// progress dialog and one report.
#pragma once

#include "app/shell/Shell.h"
#include "app/store/packs/Delivery.h"

#include <deque>

namespace quarters {

class PackReceiver : public QObject {
    Q_OBJECT

public:
    explicit PackReceiver(Shell& shell);

signals:
    void resultsArrived(const quarters::SharedPack& pack);
    void packArrived(const quarters::SharedPack& pack);

private:
    bool open(const Opened& opened);
    /// Installs the next proved pack, or else reports, or else checks the files that are waiting.
    void goOn();
    void checkWaiting();
    void report(const Problems& remarks);

    Shell& m_shell;
    std::vector<ArrivedFile> m_waiting;
    std::deque<Pack> m_proved;
    Problems m_remarks;
    bool m_isBusy = false;
};

} // namespace quarters
