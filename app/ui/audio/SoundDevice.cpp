#include "app/ui/audio/SoundDevice.h"

#include "app/ui/audio/Voice.h"

#include <QtGlobal>

#include <SDL_audio.h>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace quarters {

namespace {

/// ALSA, JACK and PipeWire each complain on standard error when they find no device, and SDL cannot
/// tell them not to. Other systems' drivers say nothing.
class HushedErrors {
#ifdef Q_OS_UNIX
public:
    HushedErrors()
    {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (m_original >= 0 && nowhere >= 0)
            dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }

    ~HushedErrors()
    {
        dup2(m_original, STDERR_FILENO);
        close(m_original);
    }

private:
    int m_original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
#endif
};

} // namespace

SoundDevice::SoundDevice(Source source) : m_source(std::move(source))
{
    [[maybe_unused]] const HushedErrors hushed;
    // Not SDL_InitSubSystem(): that shares unguarded counters with the gamepads, on another thread.
    if (SDL_AudioInit(nullptr) != 0)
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
    if (isOpen())
        SDL_PauseAudioDevice(m_id, 0);
}

SoundDevice::~SoundDevice()
{
    if (isOpen())
        SDL_CloseAudioDevice(m_id);
    SDL_AudioQuit();
}

} // namespace quarters
