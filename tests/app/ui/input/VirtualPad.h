// A gamepad made by SDL, plugged in for as long as the object lives. Gamepads::poll() must have run
// once before, since that starts SDL.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace quarters::test {

class VirtualPad {
public:
    VirtualPad()
        : m_joystick(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)))
    {
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(m_joystick, trigger, SDL_JOYSTICK_AXIS_MIN); // At rest.
    }

    ~VirtualPad()
    {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(device);
        }
        SDL_JoystickClose(m_joystick);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    /// Whether the program has opened it.
    bool isInUse() const
    {
        return SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(m_joystick)) != nullptr;
    }

    void set(SDL_GameControllerButton button, bool pressed)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, pressed ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void tap(SDL_GameControllerButton button)
    {
        set(button, true);
        set(button, false);
    }

    void tilt(SDL_GameControllerAxis axis, int percent)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis,
                                   static_cast<Sint16>(SDL_JOYSTICK_AXIS_MAX * percent / 100));
        SDL_JoystickUpdate();
    }

private:
    SDL_Joystick* m_joystick;
};

/// Keeps a pad that is really plugged into this machine out of a test.
inline void ignoreRealPads()
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
}

} // namespace quarters::test
