#include "app/ui/input/Gamepads.h"

#include <algorithm>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace quarters {

namespace {

constexpr int firstLookMs = 250;
constexpr int searchingMs = 1000;
constexpr int readingMs = 8;

// The dead zone. Letting go takes less than pressing, so that a stick on the line does not chatter.
constexpr int tiltToPress = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int tiltToRelease = SDL_JOYSTICK_AXIS_MAX * 35 / 100;

/// In the order of PadButton.
constexpr std::array sdlButtons{
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_BACK,
};

struct Tilt {
    int axis;
    int sign;
    PadButton button;
};

constexpr std::array tilts{
    Tilt{SDL_CONTROLLER_AXIS_LEFTX, -1, PadButton::LeftStickLeft},
    Tilt{SDL_CONTROLLER_AXIS_LEFTX, 1, PadButton::LeftStickRight},
    Tilt{SDL_CONTROLLER_AXIS_LEFTY, -1, PadButton::LeftStickUp},
    Tilt{SDL_CONTROLLER_AXIS_LEFTY, 1, PadButton::LeftStickDown},
    Tilt{SDL_CONTROLLER_AXIS_RIGHTX, -1, PadButton::RightStickLeft},
    Tilt{SDL_CONTROLLER_AXIS_RIGHTX, 1, PadButton::RightStickRight},
    Tilt{SDL_CONTROLLER_AXIS_RIGHTY, -1, PadButton::RightStickUp},
    Tilt{SDL_CONTROLLER_AXIS_RIGHTY, 1, PadButton::RightStickDown},
    Tilt{SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, PadButton::LeftTrigger},
    Tilt{SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, PadButton::RightTrigger},
};

} // namespace

Gamepads::Gamepads(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.start(firstLookMs);
}

bool Gamepads::hasAny() const
{
    return std::ranges::any_of(m_pads, [](const Pad& pad) { return pad.id >= 0; });
}

void Gamepads::poll()
{
    // A timer does not fire again while its slot runs, and a button may open a dialog with a loop of
    // its own. Restarting it gives a new timer, which keeps the pad alive in there.
    for (SDL_Event event; takeEvent(event);) {
        m_timer.start(readingMs);
        handle(event);
    }
    const int interval = hasAny() || m_wasKeptOut ? readingMs : searchingMs;
    if (m_sdl && !m_sdl->isRunning())
        m_timer.stop();
    else if (interval != m_timer.interval())
        m_timer.start(interval);
}

bool Gamepads::takeEvent(SDL_Event& event)
{
    const std::unique_lock lock(sdlMutex(), std::try_to_lock);
    m_wasKeptOut = !lock.owns_lock();
    if (m_wasKeptOut)
        return false;
    if (!m_sdl) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to be in front.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // By place, as with keys.
        m_sdl.emplace(SDL_INIT_GAMECONTROLLER);
    }
    return m_sdl->isRunning() && SDL_PollEvent(&event) != 0;
}

void Gamepads::handle(const SDL_Event& event)
{
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        seatNewPads();
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const auto seat = seatOf(event.cdevice.which))
            unseat(*seat);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const auto seat = seatOf(event.caxis.which))
            moveAxis(*seat, event.caxis.axis, event.caxis.value);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
        const auto seat = seatOf(event.cbutton.which);
        const auto found
            = std::ranges::find(sdlButtons, static_cast<SDL_GameControllerButton>(event.cbutton.button));
        if (seat && found != sdlButtons.end()) {
            hold(*seat, static_cast<PadButton>(found - sdlButtons.begin()),
                 event.type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    }
    default:
        break;
    }
}

void Gamepads::seatNewPads()
{
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int id = SDL_JoystickGetDeviceInstanceID(device);
        const auto freeSeat = seatOf(Pad().id);
        if (!freeSeat || seatOf(id) || !SDL_IsGameController(device))
            continue;
        if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
            const QString name = QString::fromUtf8(SDL_GameControllerName(controller));
            m_pads[*freeSeat] = {.id = id, .name = name.isEmpty() ? tr("Gamepad") : name};
            emit pluggedIn(*freeSeat);
        }
    }
}

void Gamepads::unseat(int seat)
{
    for (std::size_t button = 0; button < padButtonCount; ++button)
        hold(seat, static_cast<PadButton>(button), false);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(m_pads[seat].id));
    m_pads[seat] = {};
    emit unplugged(seat);
    seatNewPads(); // One may have been waiting for a seat.
}

std::optional<int> Gamepads::seatOf(int id) const
{
    const auto found = std::ranges::find(m_pads, id, &Pad::id);
    return found != m_pads.end() ? std::optional(static_cast<int>(found - m_pads.begin())) : std::nullopt;
}

void Gamepads::moveAxis(int seat, int axis, int value)
{
    // Releases go first, so that a flick from one side to the other never holds both.
    for (const Tilt& tilt : tilts) {
        if (tilt.axis == axis && value * tilt.sign < tiltToRelease)
            hold(seat, tilt.button, false);
    }
    for (const Tilt& tilt : tilts) {
        if (tilt.axis == axis && value * tilt.sign > tiltToPress)
            hold(seat, tilt.button, true);
    }
}

void Gamepads::hold(int seat, PadButton button, bool pressed)
{
    const auto index = static_cast<std::size_t>(button);
    if (m_pads[seat].held.test(index) == pressed)
        return;
    m_pads[seat].held.set(index, pressed);
    emit buttonChanged(seat, button, pressed);
}

} // namespace quarters
