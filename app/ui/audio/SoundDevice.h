// The system's sound output through SDL, open for as long as the object lives. Only one may exist at a time.
#pragma once

#include "app/ui/sdl/SdlSubsystem.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace quarters {

class SoundDevice {
public:
    /// The device asks for 21 ms at a time, which is the longest that a new sound waits. A smaller buffer
    /// would wake the program more often, and waking costs more than mixing.
    static constexpr int bufferSamples = 1024;

    /// Called on SDL's own thread.
    using Source = std::function<void(std::span<float>)>;

    /// Opening may take a while. If there is no device, isOpen() stays false.
    explicit SoundDevice(Source source);
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// This turns false when the device is unplugged.
    bool isOpen() const;

private:
    Source m_source;
    std::optional<SdlSubsystem> m_sdl;
    std::uint32_t m_id = 0;
};

} // namespace quarters
