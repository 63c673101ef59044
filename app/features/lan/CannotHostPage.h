// Says why no room could be opened, and offers another port.
#pragma once

#include "app/features/lan/ConnectPage.h"

namespace quarters::lan {

class CannotHostPage : public ConnectPage {
    Q_OBJECT
public:
    CannotHostPage(Services& services, const Problems& problems);

signals:
    void otherPortWanted();
};

} // namespace quarters::lan
