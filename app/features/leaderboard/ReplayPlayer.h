// Plays a checked replay at any speed, and winds it to any tick.
#pragma once

#include "app/ui/play/GameLoop.h"
#include "gamecore/match/Timeline.h"

#include <optional>

namespace quarters {

class ReplayPlayer : public QObject {
    Q_OBJECT

public:
    /// In quarters of the real speed.
    static constexpr std::array speeds{1, 2, 4, 8, 16, 32, 64};
    static constexpr int realSpeed = 4;

    ReplayPlayer();

    /// Paused at the start. Null unloads.
    void load(std::shared_ptr<const Timeline> timeline);
    /// Null if nothing is loaded.
    const Playback* playback() const { return m_playback ? &*m_playback : nullptr; }

    /// Playing at the end starts over.
    void setPlaying(bool playing);
    bool isPlaying() const { return m_loop.isRunning(); }
    void setSpeed(int quarters) { m_speed = quarters; }

    void seek(Ticks tick);
    void skip(Ticks ticks);

signals:
    /// The picture, or whether it plays.
    void changed();
    /// Each tick at the real speed. At other speeds sounds and sparks would be out of step.
    void happened(const quarters::Events& events);

private:
    void tick();

    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Playback> m_playback;
    GameLoop m_loop;
    int m_speed = realSpeed;
    int m_quartersDue = 0;
};

} // namespace quarters
