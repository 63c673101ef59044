// The system's sound output through SDL, open for as long as the object lives. One at a time.
#pragma once

#include "app/ui/sdl/SdlSubsystem.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

namespace quarters {

class SoundDevice {
public:
    /// Samples asked for at a time: 21 ms, the longest that a new sound waits for the device. Each time is a
    /// wake-up, which costs more than the mixing.
    static constexpr int bufferSamples = 1024;

    /// Called on SDL's own thread.
    using Source = std::function<void(std::span<float>)>;

    /// May take a while. Where there is no device, it stays closed.
    explicit SoundDevice(Source source);
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// False from the moment that it is unplugged.
    bool isOpen() const;

private:
    Source m_source;
    std::optional<SdlSubsystem> m_sdl;
    std::uint32_t m_id = 0;
};

} // namespace quarters
