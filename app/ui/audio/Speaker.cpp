#include "app/ui/audio/Speaker.h"

#include "app/ui/audio/SoundDevice.h"

#include <QtConcurrentRun>

namespace quarters {

namespace {

constexpr std::chrono::milliseconds linger{400};
constexpr std::chrono::seconds betweenTries{1};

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
    const Clock::time_point now = Clock::now();
    // A lone silent tick only says that something has stopped. Two mean that a game is running.
    const bool isLone = now - std::exchange(m_lastTick, now) > linger;
    if ((isLone && m_mixer.isSilent()) || std::exchange(m_wanted, true))
        return;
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
    const Clock::time_point nextTry = Clock::now() + betweenTries;
    for (bool wasRinging = false;;) {
        const bool isOpen = device.isOpen(); // Before locking: SDL holds a lock of its own in the callback.
        std::unique_lock lock(m_mutex);
        m_lacksDevice = !isOpen;
        if (m_lacksDevice)
            m_mixer.clear();
        if (m_lacksDevice && Clock::now() >= nextTry)
            return true;

        const bool isQuitting = m_changed.wait_for(lock, linger / 2, [this] { return m_quitting; });
        // One more round after the last sound lets the device play what it has buffered.
        const bool isRinging = !m_mixer.isSilent();
        if (isQuitting || (!isRinging && !wasRinging && Clock::now() - m_lastTick >= linger)) {
            m_mixer.clear();
            m_wanted = m_lacksDevice = false;
            return false;
        }
        wasRinging = isRinging;
    }
}

} // namespace quarters
