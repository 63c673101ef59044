// Keeps a part of SDL running for as long as the object lives. Sound and gamepads use SDL from different
// threads, and SDL does not lock the counters and the event queue that its parts share.
#pragma once

#include <cstdint>
#include <mutex>

namespace quarters {

/// Hold this to start or stop a part of SDL, to open or close a sound device, or to ask for events. A sound
/// driver may hold it for a long time, so a running window only uses try_lock().
std::recursive_mutex& sdlMutex();

class SdlSubsystem {
public:
    /// Takes one of the SDL_INIT_ flags.
    explicit SdlSubsystem(std::uint32_t flag);
    ~SdlSubsystem();
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;

    bool isRunning() const { return m_isRunning; }

private:
    std::uint32_t m_flag;
    bool m_isRunning = false;
};

} // namespace quarters
