// Plays the events of a running game, and music. An open device wakes the program many times a second, even
// when it has nothing to play, so it is closed after a short silence. A thread of its own opens and closes
// it, and the window never waits for either. While there is no device, or after it has been unplugged, that
// thread keeps looking for the default one.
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

    /// Call this for silent ticks too, so that the device stays open between the sounds of a running game.
    void play(const Events& events);
    /// See TunePlayer::play(). The tune outlives the speaker.
    void playMusic(const Tune* tune, Mood mood = {});
    /// Both volumes run from 0 to 100. Sound at volume 0 does not open the device.
    void setVolume(int percent);
    void setMusicVolume(int percent);

    /// Whether it holds the device, or is trying to.
    bool isAwake() const;

private:
    using Clock = std::chrono::steady_clock;

    // These three are called with the mutex held.
    void wake();
    void passMusicOn();
    bool hasMusic() const { return m_tune != nullptr && !m_isMusicMuted; }

    void playUntilIdle();
    /// Returns false once there is nothing more to play.
    bool playOnDefaultDevice();

    mutable std::mutex m_mutex; ///< Guards everything below it.
    std::condition_variable m_changed;
    Mixer m_mixer;
    Clock::time_point m_lastTick;
    Clock::time_point m_lastSound;
    const Tune* m_tune = nullptr;
    Mood m_mood;
    bool m_muted = false;
    bool m_isMusicMuted = false;
    bool m_wanted = false;
    /// While there is no device, sounds are dropped. Otherwise they would all play at once when one appears.
    bool m_lacksDevice = false;
    bool m_quitting = false;
    QFuture<void> m_playing;
    QThreadPool m_thread;
};

} // namespace quarters
