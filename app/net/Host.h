// Hosts a room on the network: listens, answers those who search, and hands the callers whom the Admission
// lets in to the RoomServer. Until then a caller is sent nothing about the room.
#pragma once

#include "app/net/Admission.h"
#include "app/net/DiscoveryResponder.h"
#include "app/net/Endpoint.h"
#include "app/net/RoomServer.h"

#include <list>

namespace quarters::lan {

class Host : public QObject {
    Q_OBJECT

public:
    /// Callers who are not in yet. One more displaces the oldest, so idle ones cannot keep a guest out.
    static constexpr int maxCallers = 16;
    /// How long a caller waits for the host's answer.
    static constexpr std::chrono::minutes longestWait{2};

    /// Port 0 picks a free one. Throws a Refusal if the plan has problems or the port cannot be had.
    Host(const Network& network, GameList games, const MatchPlan& plan, party::HostRoom::Seats seats,
         party::MemberRoom::SignupSource signUp, quint16 port, QObject* parent = nullptr);

    RoomServer& server() { return m_roomServer; }
    quint16 port() const;
    QList<Endpoint> endpoints() const;

    void setOutsiders(Outsiders outsiders) { m_admission.setOutsiders(outsiders); }
    bool isLocked() const { return m_admission.isLocked(); }
    /// Locking also turns away those who are waiting.
    void setLocked(bool locked);

    /// The caller who has waited longest for the host's answer.
    std::optional<Caller> waitingCaller() const;
    void answerWaitingCaller(bool letsIn);

signals:
    void otherVersionRefused(const QString& cause);
    /// The caller was turned away without the host being asked.
    void outsiderRefused(const quarters::lan::Caller& caller);
    void callerWaits(const quarters::lan::Caller& caller);
    /// waitingCaller() may now give another.
    void waitingChanged();

private:
    struct Call {
        enum class Stage : std::uint8_t { New, Waiting, SigningUp };

        Connection* connection;
        QTimer* deadline;
        Caller caller;
        Stage stage = Stage::New;
    };

    bool isFull() const { return m_roomServer.room().guestCount() == party::maxGuests; }
    Announcement announcement() const;

    void answer(QTcpSocket* socket);
    void receive(Call& call, const party::Message& message);
    void judge(Call& call, const party::Signup* signup = nullptr);
    void judgeThoseWhoWait();
    void forget(Call& call);

    Network m_network;
    GameList m_games;
    RoomServer m_roomServer;
    QTcpServer* m_listener;
    std::uint64_t m_id;
    Admission m_admission;
    std::list<Call> m_calls;
    RateLimit m_refusalNotices{1};
};

} // namespace quarters::lan
