// Plays the events of a running game. An open device wakes the program a hundred times a second,
// even when it is paused, so the device is open only while ticks arrive or a sound rings on. A
// thread of its own opens and closes it, and the window never waits for either. While there is
// no device, or after it has been unplugged, that thread looks for the default one every second.
#pragma once

#include "app/ui/audio/Mixer.h"

#include <QFuture>
#include <QThreadPool>

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace quarters {

class Speaker {
public:
    Speaker() { m_thread.setMaxThreadCount(1); }
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// Call it for silent ticks too: they keep the device ready for the next sound.
    void play(const Events& events);
    /// From 0 to 100. At 0 the device is left closed.
    void setVolume(int percent);

    /// Whether it holds the device, or is trying to.
    bool isAwake() const;

private:
    using Clock = std::chrono::steady_clock;

    void playUntilIdle();
    /// False once there is nothing more to play.
    bool playOnDefaultDevice();

    mutable std::mutex m_mutex; ///< Guards everything below it.
    std::condition_variable m_changed;
    Mixer m_mixer;
    Clock::time_point m_lastTick;
    bool m_muted = false;
    bool m_wanted = false;
    bool m_lacksDevice
        = false; ///< Sounds are then dropped, or they would all come at once with the next one.
    bool m_quitting = false;
    QFuture<void> m_playing;
    QThreadPool m_thread;
};

} // namespace quarters
