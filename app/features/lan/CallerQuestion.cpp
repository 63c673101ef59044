#include "app/features/lan/CallerQuestion.h"

#include "editor/shared/widgets/Layouts.h"

#include <QPushButton>

namespace quarters::lan {

CallerQuestion::CallerQuestion(Host& host, QWidget* parent) : QWidget(parent), m_host(host)
{
    const auto makeAnswer = [this](const char* name, const QString& text, bool letsIn) {
        QPushButton* button = withName(name, makeButton(text));
        connect(button, &QPushButton::clicked, this, [this, letsIn] {
            emit answered();
            m_host.answerWaitingCaller(letsIn);
        });
        return button;
    };
    m_question->setForegroundRole(QPalette::BrightText);
    layOutColumn(this, 6,
                 {makeRow({{m_question, 1},
                           makeAnswer("letIn", tr("Let in"), true),
                           makeAnswer("turnAway", tr("Turn away"), false)})});
    connect(&host, &Host::waitingChanged, this, &CallerQuestion::showCaller);
    showCaller();
}

QString CallerQuestion::textFor(const Caller& caller)
{
    const QString text = caller.isOnOwnNetwork
        ? tr("%1 asks to join from %2, the address of a guest whom you removed.")
        : tr("%1 asks to join from %2, which is outside your network.");
    return text.arg(caller.name, caller.address.toString());
}

void CallerQuestion::showCaller()
{
    const std::optional<Caller> caller = m_host.waitingCaller();
    m_question->setText(caller ? textFor(*caller) : QString());
    setVisible(caller.has_value());
}

} // namespace quarters::lan
