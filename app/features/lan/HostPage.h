// Hosts for as long as it exists, and shows the arena and where this computer can be reached.
#pragma once

#include "app/features/lan/ConnectPage.h"
#include "app/net/Host.h"

namespace quarters::lan {

class HostPage : public ConnectPage {
    Q_OBJECT

public:
    HostPage(Services& services, MatchPlan plan);

private:
    QLayout* makeContent();
    void listen(quint16 port);

    MatchPlan m_plan;
    Host* m_host = nullptr;
    QLabel* m_addressCaption = makeLabel(tr("Address"), TextRole::Caption);
    QLabel* m_addresses = makeLabel({}, TextRole::Heading);
    QLabel* m_moreAddresses = makeLabel({}, TextRole::Muted);
    QPushButton* m_otherPort = makePrimaryButton(tr("Use another port"));
};

} // namespace quarters::lan
