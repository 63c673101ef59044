#include "app/features/lan/CannotHostPage.h"

#include "editor/shared/widgets/Layouts.h"

#include <QBoxLayout>

namespace quarters::lan {

CannotHostPage::CannotHostPage(Services& services, const Problems& problems)
    : ConnectPage(services, tr("Host a LAN game"), {820, 260})
{
    setObjectName("cannotHostPage");
    QPushButton* otherPort = withName("otherPort", makePrimaryButton(tr("Use another port")));
    addContent(makeRow({spareRoom}), {otherPort});
    showProblem(tr("Cannot host"), translated(problems));
    setFocusProxy(otherPort);
    connect(otherPort, &QPushButton::clicked, this, &CannotHostPage::otherPortWanted);
}

} // namespace quarters::lan
