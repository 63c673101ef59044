#include "app/features/lan/HostQuestion.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

namespace quarters::lan {

HostQuestion::HostQuestion(const QString& name, QPushButton* yes, QPushButton* no, QWidget* parent)
    : QWidget(parent)
{
    m_question->setObjectName(name);
    m_question->setForegroundRole(QPalette::Link);
    layOutColumn(this, 6, {makeRow({{m_question, 1}, yes, no})});
    connect(yes, &QPushButton::clicked, this, [this] { emit answered(true); });
    connect(no, &QPushButton::clicked, this, [this] { emit answered(false); });
}

void HostQuestion::ask(const QString& text)
{
    m_question->setText(text);
    setVisible(!text.isEmpty());
}

HostQuestion* HostQuestion::aboutCallers(Host& host, QWidget* parent)
{
    auto* question = new HostQuestion("callerQuestion", withName("letIn", makeButton(tr("Let in"))),
                                      withName("turnAway", makeButton(tr("Turn away"))), parent);
    const auto update = [question, &host] {
        const std::optional<Caller> caller = host.waitingCaller();
        question->ask(caller ? textFor(*caller) : QString());
    };
    connect(question, &HostQuestion::answered, &host, &Host::answerWaitingCaller);
    connect(&host, &Host::waitingChanged, question, update);
    update();
    return question;
}

HostQuestion* HostQuestion::aboutOffers(RoomServer& server, QWidget* parent)
{
    auto* question
        = new HostQuestion("offerQuestion", withName("acceptOffer", makeButton(tr("Play it next"))),
                           withName("declineOffer", makeButton(tr("No, thanks"))), parent);
    const auto update = [question, &server] {
        // An offer waits while a cup decides what is played.
        const auto waiting = server.room().programme().isInCup() ? std::nullopt : server.waitingOffer();
        question->ask(waiting ? tr("%1 offers the %2 level \"%3\".")
                                    .arg(QString::fromStdString(server.room().signupOf(waiting->guest).name),
                                         translated(waiting->offer.game->title),
                                         QString::fromStdString(waiting->offer.name))
                              : QString());
    };
    connect(question, &HostQuestion::answered, &server, &RoomServer::answerWaitingOffer);
    connect(&server, &RoomServer::offersChanged, question, update);
    connect(&server.client(), &RoomClient::changed, question, update);
    update();
    return question;
}

QString HostQuestion::textFor(const Caller& caller)
{
    const QString text = caller.isOnOwnNetwork
        ? tr("%1 asks to join from %2, the address of a guest whom you removed.")
        : tr("%1 asks to join from %2, which is outside your network.");
    return text.arg(caller.name, caller.address.toString());
}

} // namespace quarters::lan
