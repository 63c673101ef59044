// Drives duels with a computer that runs the first release, from saying Ready to the rematch.
#pragma once

#include "app/net/Peer.h"
#include "app/ui/play/Driver.h"

namespace quarters::lan {

class LanDriver : public Driver {
    Q_OBJECT

public:
    /// Takes over the peer, so deleting the driver leaves the game.
    explicit LanDriver(Peer* peer);

    const Peer& peer() const { return *m_peer; }
    int seat() const { return session().seat(); }
    QString otherName() const { return m_peer->name(otherSeat(seat())); }
    /// Whether the other side's presses have been overdue for long enough to notice.
    bool isHeldUp() const { return m_ticksHeld > ticksPerSecond / 4; }

    Role role() const override { return Role::Shared; }
    Phase phase() const override;
    std::optional<MatchPlan> plan() const override { return session().plan(); }
    Seating seating() const override { return Seating::alone(session().plan().setup, seat()); }
    std::vector<Text> seatNames() const override;
    const Match* picture() override;
    Status result() override { return session().lockstep().status(); }
    void completeCard(OverlayCard& card) override;
    void tick(const Input& pressed) override;
    void setPaused(bool paused) override;
    /// Leaving a match is resigning it.
    void leave() override { m_peer->resignAndLeave(); }
    bool isWindingUp() const override { return m_peer->isConnected(); }

signals:
    void otherPlayerWanted();

private:
    /// All that decides what lies over the playfield.
    struct Situation {
        Phase phase = Phase::Waiting;
        bool isReady = false;
        bool isOtherReady = false;
        bool isConnected = true;

        friend bool operator==(const Situation&, const Situation&) = default;
    };

    const Session& session() const { return m_peer->session(); }
    void play(const std::function<void(Lockstep&)>& action);
    void announceChanges();
    void announceEvents();
    void addNextStep(OverlayCard& card);

    Peer* m_peer;
    Situation m_situation;
    std::optional<Match> m_picture;
    Input m_uncommitted;
    Ticks m_ticksHeard = 0;
    int m_ticksHeld = 0;
    QString m_cause;
};

} // namespace quarters::lan
