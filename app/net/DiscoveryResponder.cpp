#include "app/net/DiscoveryResponder.h"

#include <QNetworkDatagram>
#include <QUdpSocket>

#include <memory>

namespace quarters::lan {

DiscoveryResponder::DiscoveryResponder(const Network& network, std::function<Announcement()> announce,
                                       QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_announce(std::move(announce))
    , m_questions(network.openForQuestions(this))
{
    if (m_questions == nullptr) // The host can still be joined by its address.
        return;
    QUdpSocket* direct = openAtOwnAddress();
    m_answers = direct != nullptr ? direct : m_questions;
    for (QUdpSocket* socket : {m_questions, direct}) {
        if (socket != nullptr)
            connect(socket, &QUdpSocket::readyRead, this, [this, socket] { answerQuestionAt(*socket); });
    }
}

/// A host that is confined to one address hears questions at its network's broadcast address. An answer from
/// that socket could carry any of this computer's addresses, and the guest would then call the wrong one. So
/// answers need a socket of their own. Null if the questions already arrive at the host's address.
QUdpSocket* DiscoveryResponder::openAtOwnAddress()
{
    std::unique_ptr<QUdpSocket> socket(m_network.openForSending(this));
    const QHostAddress own = socket->localAddress();
    socket->close();
    return socket->bind(own, m_questions->localPort(), QUdpSocket::DontShareAddress) ? socket.release()
                                                                                     : nullptr;
}

void DiscoveryResponder::answerQuestionAt(QUdpSocket& socket)
{
    // One at a time: the signal comes again while more are waiting, and a flood cannot hold the event loop.
    const QNetworkDatagram question = socket.receiveDatagram(maxDatagramBytes);
    if (question.data().toStdString().starts_with(discoveryQuestion) && m_answerLimit.take()
        && m_network.isOnOwnNetwork(question.senderAddress())) {
        m_answers->writeDatagram(QByteArray::fromStdString(writeAnnouncement(m_announce())),
                                 question.senderAddress(), static_cast<quint16>(question.senderPort()));
    }
}

} // namespace quarters::lan
