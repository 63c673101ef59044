#include "app/ui/sdl/SdlSubsystem.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace quarters {

std::recursive_mutex& sdlMutex()
{
    static std::recursive_mutex mutex;
    return mutex;
}

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : m_flag(flag)
{
    const std::scoped_lock lock(sdlMutex());
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Otherwise SDL would swallow SIGTERM.
    m_isRunning = SDL_InitSubSystem(flag) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    const std::scoped_lock lock(sdlMutex());
    if (m_isRunning)
        SDL_QuitSubSystem(m_flag);
}

} // namespace quarters
