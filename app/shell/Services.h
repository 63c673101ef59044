// What lasts as long as the program, through any rebuilding of the window.
#pragma once

#include "app/input/Controls.h"
#include "app/look/Look.h"
#include "app/presets/PresetLibrary.h"
#include "app/settings/Settings.h"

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
    Controls controls{settings};
};

} // namespace quarters
