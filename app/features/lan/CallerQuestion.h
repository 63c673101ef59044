// Asks the host whether to let in a caller who is waiting. It is part of the room's page and never takes the
// focus, so that a stranger cannot interrupt anybody, and no key that was meant for something else lets them
// in.
#pragma once

#include "app/net/Host.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters::lan {

class CallerQuestion : public QWidget {
    Q_OBJECT
public:
    CallerQuestion(Host& host, QWidget* parent);

    static QString textFor(const Caller& caller);

signals:
    void answered();

private:
    void showCaller();

    Host& m_host;
    QLabel* m_question = withName("callerQuestion", makeRemark(TextRole::Body));
};

} // namespace quarters::lan
