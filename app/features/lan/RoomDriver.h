// Drives one match of a room, for a player or a spectator.
#pragma once

#include "app/net/RoomKeeper.h"
#include "app/ui/play/Driver.h"

#include <QPointer>

namespace quarters::lan {

class RoomDriver : public Driver {
    Q_OBJECT
public:
    /// For the attendance's present match. Only the host has a keeper.
    RoomDriver(Attendance& attendance, RoomKeeper* keeper, Seating seating);

    /// For a line above the playfield: who has gone, or how the link is.
    QString news() const;

    Role role() const override
    {
        return phase() == Phase::Playing && !canPause() ? Role::Watching : Role::Shared;
    }
    Phase phase() const override;
    std::optional<MatchPlan> plan() const override { return m_match->begin().plan; }
    Seating seating() const override { return m_seating; }
    std::vector<Text> seatNames() const override;
    bool canPause() const override { return m_match->hasSeats(); }
    const Match* picture() override { return &m_match->picture(); }
    Status result() override { return party::resultOf(m_match->match()); }
    void completeCard(OverlayCard& card) override;
    void tick(const Input& pressed) override;
    void setPaused(bool paused) override;
    /// Leaving a match is resigning it.
    void leave() override;
    bool isWindingUp() const override;

signals:
    /// The player would like to be in the next match, and is ready for it.
    void seatWanted();

private:
    /// All that decides what lies over the playfield.
    struct Situation {
        Phase phase = Phase::Playing;
        Role role = Role::Shared;
        bool isPlayer = false;
        QString prospect;

        friend bool operator==(const Situation&, const Situation&) = default;
    };

    bool isConnected() const { return m_attendance && m_attendance->isConnected(); }
    bool isUnderWay() const
    {
        return isConnected() && m_attendance->visit().match() == m_match && !m_match->end();
    }
    void play(const std::function<void(party::Follower&)>& action);
    void follow();
    QString prospect() const;

    QPointer<Attendance> m_attendance;
    QPointer<RoomKeeper> m_keeper;
    std::shared_ptr<party::Follower> m_match;
    Seating m_seating;
    Situation m_situation;
    Input m_uncommitted;
    bool m_isLeaving = false;
};

} // namespace quarters::lan
