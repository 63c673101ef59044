#include "app/ui/audio/SoundDevice.h"

#include "app/ui/audio/Voice.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#ifdef QUARTERS_WITH_ALSA
#include <alsa/asoundlib.h>
#endif

namespace quarters {

#ifdef QUARTERS_WITH_ALSA
namespace {

/// ALSA prints eight lines each time that it finds no device, and SDL cannot tell it not to.
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{
}

} // namespace
#endif

SoundDevice::SoundDevice(Source source) : m_source(std::move(source))
{
    const std::scoped_lock lock(sdlMutex());
#ifdef QUARTERS_WITH_ALSA
    snd_lib_error_set_handler(ignoreAlsaError);
#endif
    if (!m_sdl.emplace(SDL_INIT_AUDIO).isRunning())
        return;
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = bufferSamples;
    wanted.userdata = &m_source;
    wanted.callback = [](void* from, Uint8* bytes, int size) {
        (*static_cast<Source*>(from))({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    };
    m_id = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (m_id != 0)
        SDL_PauseAudioDevice(m_id, 0);
}

SoundDevice::~SoundDevice()
{
    const std::scoped_lock lock(sdlMutex());
    if (m_id != 0)
        SDL_CloseAudioDevice(m_id);
    m_sdl.reset();
    SDL_TLSCleanup(); // SDL frees what it keeps for a thread only if it started that thread.
}

bool SoundDevice::isOpen() const
{
    return m_id != 0 && SDL_GetAudioDeviceStatus(m_id) != SDL_AUDIO_STOPPED;
}

} // namespace quarters
