// Asks the host something that another computer wants. It is part of the room's page and never takes the
// focus, so that a stranger cannot interrupt anybody, and no key that was meant for something else says yes.
#pragma once

#include "app/net/Host.h"
#include "editor/shared/widgets/Widgets.h"

namespace quarters::lan {

class HostQuestion : public QWidget {
    Q_OBJECT
public:
    /// Whether to let in a caller who is waiting.
    static HostQuestion* aboutCallers(Host& host, QWidget* parent);
    /// Whether to play a level that a guest offers.
    static HostQuestion* aboutOffers(RoomServer& server, QWidget* parent);

    static QString textFor(const Caller& caller);

signals:
    void answered(bool isYes);

private:
    HostQuestion(const QString& name, QPushButton* yes, QPushButton* no, QWidget* parent);

    /// An empty text hides it.
    void ask(const QString& text);

    QLabel* m_question = makeRemark(TextRole::Body);
};

} // namespace quarters::lan
