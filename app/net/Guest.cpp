#include "app/net/Guest.h"

#include "app/net/Names.h"
#include "editor/shared/text/Translated.h"

#include <QHostInfo>
#include <QTcpSocket>

#include <algorithm>

namespace quarters::lan {

Guest::Guest(const Network& network, GameList games, Endpoint host, party::Visit::Introduction introduce,
             int version, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_games(std::move(games))
    , m_host(std::move(host))
    , m_introduce(std::move(introduce))
    , m_version(version)
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(network.timing().silence);
    connect(&m_deadline, &QTimer::timeout, this, &Guest::timeOut);
    QTimer::singleShot(0, this, &Guest::findAddresses);
}

void Guest::findAddresses()
{
    if (const QHostAddress address(m_host.host); !address.isNull()) {
        dialAny({address});
    } else if (m_host.host.compare(u"localhost", Qt::CaseInsensitive) == 0) {
        dialAny({QHostAddress::LocalHost, QHostAddress::LocalHostIPv6});
    } else if (!m_network.looksUpNames()) {
        fail(translated(m_network.outOfReach(m_host.host)));
    } else {
        m_deadline.start();
        QHostInfo::lookupHost(m_host.host, this,
                              [this](const QHostInfo& found) { dialAny(found.addresses()); });
    }
}

void Guest::dialAny(QList<QHostAddress> addresses)
{
    if (m_hasFailed)
        return;
    if (addresses.isEmpty()) {
        fail(tr("No computer called %1 was found.").arg(m_host.host));
        return;
    }
    // One that is out of reach is kept only if there is no other, so that dialling it says why.
    const auto isOutOfReach = [this](const QHostAddress& address) { return !m_network.reaches(address); };
    if (!std::ranges::all_of(addresses, isOutOfReach))
        addresses.removeIf(isOutOfReach);
    m_untried = std::move(addresses);
    dialNext();
}

void Guest::dialNext()
{
    if (QTcpSocket* last = std::exchange(m_dialling, nullptr)) {
        last->disconnect(this);
        last->deleteLater();
    }
    if (m_untried.isEmpty()) {
        fail(tr("Nobody is hosting at %1. Ask the other player to choose Host, then try again.")
                 .arg(m_host.toString()));
        return;
    }
    try {
        m_dialling = m_network.dial(m_untried.takeFirst(), m_host.port, this);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
        return;
    }
    connect(m_dialling, &QTcpSocket::connected, this, &Guest::greet);
    connect(m_dialling, &QTcpSocket::errorOccurred, this, &Guest::dialNext);
    m_deadline.start();
}

void Guest::greet()
{
    m_dialling->disconnect(this);
    m_reached = m_dialling->peerAddress();
    m_connection = new Connection(std::exchange(m_dialling, nullptr), guestSeat, m_version, m_games,
                                  m_network.timing(), this);
    connect(m_connection, &Connection::received, this, &Guest::receive);
    connect(m_connection, &Connection::told, this, &Guest::enter);
    connect(m_connection, &Connection::closed, this, &Guest::answerClosing);
    m_deadline.start();
}

void Guest::answerClosing(const QString& cause)
{
    if (m_version != roomProtocol || m_connection->version() != duelProtocol) {
        fail(cause);
        return;
    }
    m_version = duelProtocol;
    std::exchange(m_connection, nullptr)->deleteLater();
    dialAny({m_reached});
}

void Guest::enter(const party::Message& message)
{
    if (!std::holds_alternative<party::Choice>(message)) {
        m_connection->close(Breach::outOfTurn());
        return;
    }
    try {
        party::Visit visit(std::get<party::Choice>(withPlainWords(message)), m_introduce);
        m_deadline.stop();
        m_connection->disconnect(this);
        auto* attendance = new Attendance(std::move(visit), std::exchange(m_connection, nullptr), this);
        attendance->speak();
        emit entered(attendance);
    } catch (const Refusal& refusal) {
        fail(translated(refusal.problems()));
    }
}

void Guest::receive(const Message& message)
{
    if (const auto* offer = std::get_if<Offer>(&message); offer != nullptr && !m_session) {
        try {
            const std::vector<Player> people = m_introduce(*offer->host.game).people;
            if (people.size() != 1)
                throw Refusal(phrase("Lan",
                                     "The host needs a newer version of Quarters: its own takes one player, "
                                     "and nobody to watch."));
            const Player own = withPlainName(people.front(), guestSeat);
            const Offer plain{withPlainName(offer->host, hostSeat),
                              plainName(offer->presetName, maxPresetNameLength), offer->rules};
            m_session.emplace(plain, own, guestSeat);
            m_connection->send({own});
        } catch (const Refusal& refusal) {
            fail(translated(refusal.problems()));
        }
    } else if (std::holds_alternative<Welcome>(message) && m_session) {
        m_deadline.stop();
        m_connection->disconnect(this);
        emit duelBegan(new Peer(std::exchange(m_connection, nullptr), std::move(*m_session), this));
    } else {
        m_connection->close(Breach::outOfTurn());
    }
}

void Guest::timeOut()
{
    if (m_dialling != nullptr)
        dialNext();
    else if (m_connection != nullptr)
        fail(tr("The program at %1 does not answer.").arg(m_host.toString()));
    else
        dialAny({});
}

void Guest::fail(const QString& cause)
{
    if (std::exchange(m_hasFailed, true))
        return;
    m_deadline.stop();
    if (m_connection != nullptr)
        m_connection->close(Breach(Bye::Reason::Left));
    emit failed(cause);
}

} // namespace quarters::lan
