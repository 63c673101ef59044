// The host's half of discovery. It is silent until asked, and answers only its own network. It answers
// from the port that was asked, because a guest's firewall lets in only such answers.
#pragma once

#include "app/net/Network.h"
#include "app/net/RateLimit.h"
#include "app/wire/LanDiscovery.h"

#include <QObject>

#include <functional>

namespace quarters::lan {

class DiscoveryResponder : public QObject {
    Q_OBJECT

public:
    static constexpr int maxAnswersPerSecond = 100;

    DiscoveryResponder(const Network& network, std::function<Announcement()> announce, QObject* parent);

private:
    QUdpSocket* openAtOwnAddress();
    void answerQuestionAt(QUdpSocket& socket);

    Network m_network;
    std::function<Announcement()> m_announce;
    QUdpSocket* m_questions;
    QUdpSocket* m_answers = nullptr;
    RateLimit m_answerLimit{maxAnswersPerSecond};
};

} // namespace quarters::lan
