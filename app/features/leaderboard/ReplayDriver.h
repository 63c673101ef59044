// Checks a replay on another thread, then plays it at any speed and winds it to any tick.
#pragma once

#include "app/formats/ReplayFormat.h"
#include "app/store/scores/Background.h"
#include "app/ui/play/Driver.h"

namespace quarters {

class ReplayDriver : public Driver {
    Q_OBJECT

public:
    /// In quarters of the real speed.
    static constexpr std::array speeds{1, 2, 4, 8, 16, 32, 64};
    static constexpr int realSpeed = 4;

    /// Exactly one of checked() and refused() follows.
    ReplayDriver(std::string file, const GameList& games, ReplayUse use);

    /// Null until it is checked.
    const Timeline* timeline() const { return m_timeline.get(); }
    Ticks position() const { return m_playback ? m_playback->match().ticks() : 0; }
    void seek(Ticks tick);
    int speed() const { return m_speed; }
    void setSpeed(int quarters) { m_speed = quarters; }

    Role role() const override { return Role::Watching; }
    Phase phase() const override { return m_phase; }
    std::optional<MatchPlan> plan() const override
    {
        return m_timeline ? std::optional(m_timeline->replay().plan) : std::nullopt;
    }
    Seating seating() const override { return {}; }
    std::vector<Text> seatNames() const override;
    std::vector<KeyHint> hints() const override;
    const Match* picture() override { return m_playback ? &m_playback->match() : nullptr; }
    void tick(const Input& pressed) override;
    /// Playing at the end starts over.
    void setPaused(bool paused) override;

signals:
    /// It stands paused at the start.
    void checked();
    void refused(const quarters::Problems& problems);

private:
    SharedTimeline m_timeline;
    std::optional<Playback> m_playback;
    Phase m_phase = Phase::Waiting;
    int m_speed = realSpeed;
    int m_quartersDue = 0;
};

} // namespace quarters
