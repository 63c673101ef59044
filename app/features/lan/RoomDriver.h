// Drives one match of a room, for a player or a spectator.
#pragma once

#include "app/net/RoomServer.h"
#include "app/store/scores/Entry.h"
#include "app/ui/play/Driver.h"

#include <QPointer>

namespace quarters::lan {

class RoomDriver : public Driver {
    Q_OBJECT
public:
    /// Drives the client's present match. The server is null for a guest.
    RoomDriver(RoomClient& client, RoomServer* server, Seating seating);

    /// For a line above the playfield: who has gone, or how the link is.
    QString news() const;
    /// Whether somebody at this computer is still in the match.
    bool isPlayedHere() const { return m_match->hasSeats(); }

    Role role() const override
    {
        return phase() == Phase::Playing && !isPlayedHere() ? Role::Watching : Role::Shared;
    }
    Phase phase() const override;
    std::optional<MatchPlan> plan() const override { return m_match->begin().plan; }
    Seating seating() const override { return m_seating; }
    std::vector<Text> seatNames() const override;
    bool canPause() const override;
    bool needsCountdown() const override { return !m_joinsInMidPlay; }
    const Match* picture() override { return &m_match->picture(); }
    Status result() override { return m_match->match().status(); }
    void completeCard(OverlayCard& card) override;
    void tick(const Input& pressed) override;
    void setPaused(bool paused) override;
    bool askToLeave() override;
    /// Leaving a match is resigning it.
    void leave() override;
    bool isWindingUp() const override;

signals:
    /// The player would like to be in the next match, and is ready for it.
    void seatWanted();
    /// A playing host would like to see who is in the room.
    void roomPageWanted();
    /// A spectator would like the match on this computer's leaderboard.
    void keepingWanted(const quarters::PlayedGame& game);
    void podiumWanted();
    /// The player has to be asked before the match is closed.
    void leavingWanted();

private:
    /// Everything that the card over the playfield depends on.
    struct Situation {
        Phase phase = Phase::Playing;
        Role role = Role::Shared;
        bool isPlayer = false;
        std::optional<party::MemberId> pausedBy;
        QString outlook;
        QString linkNews; ///< Why the match stands still, if a link is down.
        std::uint32_t rewind = 0;
        party::CupTable cup;

        friend bool operator==(const Situation&, const Situation&) = default;
    };

    bool isConnected() const { return m_client && m_client->isConnected(); }
    bool isUnderWay() const
    {
        return isConnected() && m_client->room().match() == m_match && !m_match->end();
    }
    /// What the roster says of this member. Call it only while the match is under way.
    party::Roster::Member self() const;
    void play(const std::function<void(party::MemberMatch&)>& action);
    void request(party::Request::Kind kind);
    Situation situation() const;
    void follow();
    QString outlook() const;
    QString pauseNews() const;
    QString linkNews() const;
    void completeLinkCard(OverlayCard& card) const;
    void completePauseCard(OverlayCard& card);
    void completeResultCard(OverlayCard& card) const;
    void addStepsInMidMatch(OverlayCard& card);
    void addNextSteps(OverlayCard& card);

    QPointer<RoomClient> m_client;
    QPointer<RoomServer> m_roomServer;
    std::shared_ptr<party::MemberMatch> m_match;
    Seating m_seating;
    bool m_isHeat = m_client->room().cup().isUnderWay();
    Situation m_situation = situation();
    Input m_uncommitted;
    bool m_joinsInMidPlay = false;
    bool m_isLeaving = false;
    bool m_isKept = false;
};

} // namespace quarters::lan
