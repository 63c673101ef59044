// Adds Host and Join to the window. Sockets are open only from the choice of one of the two until the
// player leaves.
#pragma once

#include "app/features/lan/LanDriver.h"
#include "app/net/Host.h"
#include "app/shell/Shell.h"

namespace quarters {

class LanFeature : public QObject {
    Q_OBJECT

public:
    explicit LanFeature(Shell& shell);

private:
    void host();
    void listen(const MatchPlan& plan, quint16 port);
    QWidget* makeHostPage(const MatchPlan& plan);
    void join(QString address);
    void replacePage(std::function<QWidget*()> make);
    void meet(lan::Peer* peer);
    void dropMatch();
    bool makeWayForGame();

    Shell& m_shell;
    Services& m_services = m_shell.services();
    QPointer<Page> m_page;      ///< Host or Join, which lies under the match.
    QPointer<lan::Host> m_host; ///< The page's child, and so it outlives the page's widget.
    Problems m_hostProblems;
    QPointer<lan::LanDriver> m_match;
};

} // namespace quarters
