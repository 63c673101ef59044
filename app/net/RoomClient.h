// One member's end of a room: a MemberRoom, joined to a guest's connection or directly to the host's
// RoomServer.
#pragma once

#include "app/net/Redial.h"
#include "app/wire/LevelOffers.h"
#include "gamecore/party/MemberRoom.h"

#include <QObject>

namespace quarters::lan {

/// Deleting it leaves the room. From one of its own signals, use deleteLater().
class RoomClient : public QObject {
    Q_OBJECT
public:
    using Sender = std::function<void(const std::vector<party::Message>&)>;

    /// For the host.
    RoomClient(party::MemberRoom room, Sender send, QObject* parent);
    /// For a guest. It takes over the connection, and the means to make another.
    RoomClient(party::MemberRoom room, Connection* connection, Redial* redial, QObject* parent);

    const party::MemberRoom& room() const { return m_room; }
    bool isConnected() const { return m_cause.isEmpty(); }
    /// The link has dropped, but this member still counts as connected.
    bool isCallingAgain() const { return m_redial != nullptr && m_redial->isActive(); }
    /// Why it is no longer connected.
    const QString& cause() const { return m_cause; }

    void receive(const party::Message& message);
    /// Does something in the room, and sends what follows from it.
    void act(const std::function<void(party::MemberRoom&)>& action);
    /// Sends the messages that are waiting.
    void flush();
    /// As act(), in the match, if one is under way.
    void play(const std::function<void(party::MemberMatch&)>& action);
    /// Only for a guest. Throws a Refusal if the level is too large.
    void offer(const GameDefinition& game, const Preset& preset);
    OutgoingOffer::State offerState() const { return m_offer.state(); }

signals:
    /// The choice, the roster, the cup, the link, or this member's readiness or offer has changed.
    void changed();
    void memberArrived(const QString& name);
    void matchBegan();
    /// The host has confirmed further ticks.
    void matchAdvanced();
    /// The host has voided this member's unconfirmed presses, and let go of its buttons.
    void matchRewound();
    /// The match has a result, or was broken off.
    void matchEnded();
    void ended(const QString& cause);

private:
    void announceArrivals(const party::Roster& next);
    void use(Connection* connection);
    void handleClose(const QString& cause);
    void askToReturn(Connection* connection);
    void end(const QString& cause);

    party::MemberRoom m_room;
    Sender m_send;
    Connection* m_connection = nullptr;
    Redial* m_redial = nullptr;
    QString m_causeOfDrop;
    QString m_cause;
    OutgoingOffer m_offer;
};

} // namespace quarters::lan
