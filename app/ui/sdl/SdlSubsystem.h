// A part of SDL, running for as long as the object lives. Sound and gamepads use SDL from different threads,
// and SDL guards neither the counters nor the event queue's upkeep that its parts share.
#pragma once

#include <cstdint>
#include <mutex>

namespace quarters {

/// Held to start or stop a part of SDL, to open or close a sound device, and to ask for events. A sound
/// driver may keep it for long, so a running window only ever tries it.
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
