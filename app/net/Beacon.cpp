#include "app/net/Beacon.h"

#include <QNetworkDatagram>
#include <QUdpSocket>

namespace quarters::lan {

Beacon::Beacon(const Network& network, std::function<Announcement()> announce, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_announce(std::move(announce))
    , m_questions(network.openForQuestions(this))
    , m_answers(network.openForSending(this))
{
    if (m_questions != nullptr) // Otherwise the host can still be joined by its address.
        connect(m_questions, &QUdpSocket::readyRead, this, &Beacon::answerQuestion);
}

void Beacon::answerQuestion()
{
    // One at a time: the signal comes again while more are waiting, and a flood cannot hold the event loop.
    const QNetworkDatagram question = m_questions->receiveDatagram(maxDatagramBytes);
    if (question.data().toStdString().starts_with(discoveryQuestion) && m_answerLimit.take()
        && m_network.isNeighbour(question.senderAddress())) {
        m_answers->writeDatagram(QByteArray::fromStdString(writeAnnouncement(m_announce())),
                                 question.senderAddress(), static_cast<quint16>(question.senderPort()));
    }
}

} // namespace quarters::lan
