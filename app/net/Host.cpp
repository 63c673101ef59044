#include "app/net/Host.h"

#include "app/net/Names.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

namespace quarters::lan {

namespace {

MatchPlan checked(MatchPlan plan)
{
    refuseIfAny(plan.setup.problems());
    return plan;
}

/// Nothing if the caller may go on.
std::optional<Bye::Reason> refusalFor(Admission::Verdict verdict, bool isFull)
{
    switch (verdict) {
    case Admission::Verdict::NotLetIn:
        return Bye::Reason::NotLetIn;
    case Admission::Verdict::Locked:
        return Bye::Reason::Locked;
    case Admission::Verdict::Removed:
        return Bye::Reason::Removed;
    case Admission::Verdict::LetIn:
        return isFull ? std::optional(Bye::Reason::Full) : std::nullopt;
    case Admission::Verdict::AskHost:
        break;
    }
    return std::nullopt;
}

} // namespace

Host::Host(const Network& network, GameList games, const MatchPlan& plan, party::HostRoom::Seats seats,
           party::MemberRoom::SignupSource signUp, quint16 port, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_games(std::move(games))
    , m_roomServer(checked(plan), seats, std::move(signUp), network.timing())
    , m_listener(network.listen(port, this))
    , m_id(QRandomGenerator::global()->generate64())
{
    connect(m_listener, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = m_listener->nextPendingConnection())
            answer(socket);
    });
    connect(
        &m_roomServer, &RoomServer::guestRemoved, this,
        [this](const QHostAddress& address, party::Token token) { m_admission.noteRemoved(address, token); });
    new DiscoveryResponder(network, [this] { return announcement(); }, this);
}

Announcement Host::announcement() const
{
    const party::HostRoom& room = m_roomServer.room();
    int people = 0;
    for (const party::Roster::Member& member : room.roster().members)
        people += std::max(1, static_cast<int>(member.people.size()));
    return {.id = m_id,
            .port = port(),
            .isFull = isFull() || isLocked(),
            .game = room.choice().game->id,
            .name = room.signupOf(party::hostId).name,
            .presetName = plainName(room.choice().presetName, maxPresetNameLength),
            .people = people,
            .isPlaying = room.isPlaying()};
}

quint16 Host::port() const
{
    return m_listener->serverPort();
}

QList<Endpoint> Host::endpoints() const
{
    QList<Endpoint> all;
    for (const QHostAddress& address : m_network.ownAddresses())
        all.push_back({address.toString(), port()});
    return all;
}

void Host::setLocked(bool locked)
{
    m_admission.setLocked(locked);
    judgeThoseWhoWait();
}

std::optional<Caller> Host::waitingCaller() const
{
    const auto first = std::ranges::find(m_calls, Call::Stage::Waiting, &Call::stage);
    return first != m_calls.end() ? std::optional(first->caller) : std::nullopt;
}

void Host::answerWaitingCaller(bool letsIn)
{
    if (const std::optional<Caller> caller = waitingCaller()) {
        letsIn ? m_admission.noteLetIn(*caller) : m_admission.noteTurnedAway(*caller);
        judgeThoseWhoWait();
    }
}

void Host::answer(QTcpSocket* socket)
{
    if (m_calls.size() == maxCallers)
        m_calls.front().connection->close(ConnectionError(Bye::Reason::Full));
    auto* connection = new Connection(socket, Side::Host, m_games, m_network.timing(), this);
    Call* call
        = &m_calls.emplace_back(Call{connection,
                                     new QTimer(connection),
                                     {connection->peer(), m_network.isOnOwnNetwork(connection->peer())}});
    connect(connection, &Connection::received, this,
            [this, call](const party::Message& message) { receive(*call, withPlainWords(message)); });
    connect(connection, &Connection::closed, this, [this, call](const QString& cause) {
        if (call->connection->closeReason() == Bye::Reason::OtherVersion && m_refusalNotices.take())
            emit otherVersionRefused(cause);
        call->connection->deleteLater();
        forget(*call);
    });
    call->deadline->callOnTimeout(
        connection, [connection] { connection->close(ConnectionError(Bye::Reason::NotLetIn)); });
    call->deadline->start(m_network.timing().silence);
}

void Host::receive(Call& call, const party::Message& message)
{
    const auto* hello = std::get_if<party::Hello>(&message);
    const auto* signup = std::get_if<party::Signup>(&message);
    if (hello != nullptr && call.stage == Call::Stage::New) {
        call.caller.token = hello->token;
        call.caller.name = QString::fromStdString(hello->name);
        judge(call);
    } else if (const auto* request = std::get_if<party::Return>(&message);
               request != nullptr && call.stage == Call::Stage::New) {
        // The ticket is all that counts: the room may be locked or full, and the address may be new.
        Connection* connection = call.connection;
        forget(call);
        m_roomServer.takeBack(connection, *request);
    } else if (signup != nullptr && call.stage == Call::Stage::SigningUp) {
        judge(call, signup); // The room may have been locked or filled since the Hello.
    } else {
        call.connection->close(ConnectionError::outOfTurn());
    }
}

/// Takes the call a stage further, or ends it. Either can delete the call, since sending can fail.
void Host::judge(Call& call, const party::Signup* signup)
{
    using Verdict = Admission::Verdict;
    Connection* connection = call.connection;
    const Verdict verdict = m_admission.judge(call.caller);
    if (verdict == Verdict::NotLetIn && call.stage == Call::Stage::New && m_refusalNotices.take())
        emit outsiderRefused(call.caller);

    if (const std::optional<Bye::Reason> reason = refusalFor(verdict, isFull())) {
        connection->close(ConnectionError(*reason));
    } else if (verdict == Verdict::AskHost) {
        if (std::exchange(call.stage, Call::Stage::Waiting) == Call::Stage::Waiting)
            return;
        call.deadline->start(longestWait);
        emit callerWaits(call.caller);
        emit waitingChanged();
        connection->send({party::Wait()});
    } else if (signup == nullptr) {
        call.stage = Call::Stage::SigningUp;
        call.deadline->start(m_network.timing().silence);
        connection->send({m_roomServer.room().choice()});
    } else {
        const party::Token token = call.caller.token;
        m_admission.noteLetIn(call.caller);
        forget(call);
        m_roomServer.admit(connection, token, *signup);
    }
}

void Host::judgeThoseWhoWait()
{
    for (auto next = m_calls.begin(); next != m_calls.end();) {
        if (Call& call = *next++; call.stage == Call::Stage::Waiting)
            judge(call);
    }
    emit waitingChanged();
}

void Host::forget(Call& call)
{
    call.connection->disconnect(this);
    call.deadline->stop();
    m_calls.remove_if([&call](const Call& other) { return &other == &call; });
    emit waitingChanged();
}

} // namespace quarters::lan
