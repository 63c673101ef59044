#include "app/ui/audio/Speaker.h"

#include "app/ui/audio/SoundDevice.h"

#include <QtConcurrentRun>

namespace quarters {

namespace {

constexpr std::chrono::milliseconds linger{400}; ///< The device stays open this long after the last tick.
/// A running game closes it after this much silence.
constexpr std::chrono::milliseconds longestSilence{1500};
constexpr std::chrono::milliseconds betweenChecks{300};
constexpr std::chrono::seconds betweenTries{1};
constexpr std::chrono::seconds betweenTriesForMusic{15}; ///< A lobby may be left open for hours.

} // namespace

Speaker::~Speaker()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_quitting = true;
    }
    m_changed.notify_one();
    m_thread.waitForDone();
}

void Speaker::play(const Events& events)
{
    const std::scoped_lock lock(m_mutex);
    if (m_muted)
        return;
    if (!m_lacksDevice)
        m_mixer.play(events);
    m_lastTick = Clock::now();
    if (!events.sounds.empty() || !events.sustained.empty()) {
        m_lastSound = m_lastTick;
        wake();
    }
}

void Speaker::playMusic(const Tune* tune, Mood mood)
{
    const std::scoped_lock lock(m_mutex);
    m_tune = tune;
    m_mood = mood;
    passMusicOn();
}

void Speaker::setMusicVolume(int percent)
{
    const std::scoped_lock lock(m_mutex);
    m_isMusicMuted = percent <= 0;
    m_mixer.setMusicVolume(percent);
    passMusicOn();
}

void Speaker::passMusicOn()
{
    m_mixer.playMusic(hasMusic() ? m_tune : nullptr, m_mood);
    if (hasMusic())
        wake();
}

void Speaker::wake()
{
    if (!std::exchange(m_wanted, true))
        m_playing = QtConcurrent::run(&m_thread, [this] { playUntilIdle(); });
}

void Speaker::setVolume(int percent)
{
    const std::scoped_lock lock(m_mutex);
    m_muted = percent <= 0;
    m_mixer.setVolume(percent);
}

bool Speaker::isAwake() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_playing.isFinished();
}

void Speaker::playUntilIdle()
{
    while (playOnDefaultDevice()) {
    }
}

bool Speaker::playOnDefaultDevice()
{
    const SoundDevice device([this](std::span<float> samples) {
        const std::scoped_lock lock(m_mutex);
        m_mixer.render(samples);
    });
    const Clock::time_point tried = Clock::now();
    for (bool wasSounding = false;;) {
        // This is asked before locking, because SDL holds its own lock while the callback waits for ours.
        const bool isOpen = device.isOpen();
        std::unique_lock lock(m_mutex);
        m_lacksDevice = !isOpen;
        if (m_lacksDevice)
            m_mixer.dropEffects();
        if (m_lacksDevice
            && Clock::now() >= tried + (m_lastSound > tried ? betweenTries : betweenTriesForMusic))
            return true;

        const bool isQuitting = m_changed.wait_for(lock, betweenChecks, [this] { return m_quitting; });
        // One more round after the last sound lets the device play what it has buffered.
        const bool isSounding = hasMusic() || (isOpen && !m_mixer.isSilent());
        const bool expectsMore = Clock::now() < std::min(m_lastTick + linger, m_lastSound + longestSilence);
        if (isQuitting || (!isSounding && !wasSounding && !expectsMore)) {
            m_mixer.dropEffects();
            m_wanted = m_lacksDevice = false;
            return false;
        }
        wasSounding = isSounding;
    }
}

} // namespace quarters
