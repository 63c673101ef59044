// Shows the arena that is on offer, and where this computer can be reached.
#pragma once

#include "app/features/lan/ConnectPage.h"
#include "app/net/Host.h"

namespace quarters::lan {

class HostPage : public ConnectPage {
    Q_OBJECT

public:
    HostPage(Services& services, const MatchPlan& plan);

    /// Without a host, the problems say why there is none.
    void showHost(const Host* host, const Problems& problems);

signals:
    void otherPortWanted();

private:
    QLayout* makeContent(const MatchPlan& plan);

    QLabel* m_addressCaption = makeLabel(tr("Address"), TextRole::Caption);
    QLabel* m_addresses = makeLabel({}, TextRole::Heading);
    QLabel* m_moreAddresses = makeLabel({}, TextRole::Muted);
    QPushButton* m_otherPort = makePrimaryButton(tr("Use another port"));
};

} // namespace quarters::lan
