// Takes in the packs and the results that are opened, dropped or pasted, once their replays have been
// checked.
#pragma once

#include "app/shell/Shell.h"

namespace quarters {

class PackReceiver : public QObject {
    Q_OBJECT

public:
    explicit PackReceiver(Shell& shell);

signals:
    void resultsArrived(const quarters::SharedPack& pack);

private:
    bool open(const Opened& opened);
    void receivePack(const Opened& opened);
    void install(const Pack& pack, bool replaces);
    void receiveResults(const Opened& opened);

    Shell& m_shell;
    Services& m_services = m_shell.services();
};

} // namespace quarters
