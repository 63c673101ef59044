// What lasts as long as the program, through any rebuilding of the window.
#pragma once

#include "app/store/presets/PresetLibrary.h"
#include "app/store/settings/Settings.h"
#include "app/ui/input/LocalInput.h"
#include "app/ui/look/Look.h"

#include <optional>

namespace quarters {

/// The command line.
struct LaunchOptions {
    QString game;
    QString file;
    QString preset;
    std::optional<std::uint64_t> seed;
    bool host = false;
    std::optional<quint16> port;
    QString join;
    QString bind;
};

struct Services {
    GameList games;
    LaunchOptions launch;
    Settings settings;
    Look look;
    PresetLibrary presets{games};
    LocalInput input{settings};
};

} // namespace quarters
