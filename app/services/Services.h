// What outlives every widget. Features meet through these, and through the shell.
#pragma once

#include "app/services/Languages.h"
#include "app/services/Matches.h"
#include "app/services/Progress.h"
#include "app/services/Selection.h"
#include "app/store/files/Files.h"
#include "app/store/packs/PackCache.h"
#include "app/store/scores/ScoreService.h"
#include "app/ui/audio/Speaker.h"
#include "app/ui/cards/Thumbnails.h"
#include "app/ui/input/Gamepads.h"
#include "app/ui/input/LocalInput.h"
#include "app/ui/look/Look.h"

#include <optional>

namespace quarters {

/// The command line.
struct LaunchOptions {
    QString game;
    QString file;
    bool showsCard = false; ///< Shows the file's card, where it would otherwise open in the editor.
    QString preset;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> players; ///< Each --player, as it was typed.
    bool host = false;
    std::optional<quint16> port;
    QString join;
    QString bind;
    QString profile;
};

struct Services {
    GameList games;
    LaunchOptions launch;
    Settings settings;
    Profiles profiles{settings, dataFolder()};
    Look look;
    PresetReader presets{games};
    Languages languages;
    LocalInput input{settings};
    Gamepads pads{nullptr};
    Speaker speaker;
    ScoreService scores{games, dataFolder()};
    PackCache packs{games};
    Progress progress{scores, profiles};
    Thumbnails thumbnails{look};
    Selection selection{games, settings, presets};
    Matches matches{profiles, settings};
};

} // namespace quarters
