// The host's half of discovery. It is silent until asked, and answers only its own network.
#pragma once

#include "app/formats/LanDiscovery.h"
#include "app/net/Network.h"
#include "app/net/RateLimit.h"

#include <QObject>

#include <functional>

namespace quarters::lan {

class Beacon : public QObject {
    Q_OBJECT

public:
    static constexpr int maxAnswersPerSecond = 100;

    Beacon(const Network& network, std::function<Announcement()> announce, QObject* parent);

private:
    void answerQuestion();

    Network m_network;
    std::function<Announcement()> m_announce;
    QUdpSocket* m_questions;
    QUdpSocket* m_answers;
    RateLimit m_answerLimit{maxAnswersPerSecond};
};

} // namespace quarters::lan
