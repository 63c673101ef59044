// A virtual gamepad at the real window.
#pragma once

#include "tests/app/ui/input/VirtualPad.h"
#include "tests/support/window/Player.h"

#include <memory>

namespace quarters::test {

/// Null if the program does not find it.
inline std::unique_ptr<VirtualPad> plugIn(Player& player)
{
    if (!player.waitFor([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }))
        return nullptr;
    auto pad = std::make_unique<VirtualPad>();
    return player.waitFor([&] { return pad->isInUse(); }) ? std::move(pad) : nullptr;
}

} // namespace quarters::test
