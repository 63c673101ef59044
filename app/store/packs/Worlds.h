// The worlds of a campaign or a puzzle book. Each is a run of levels that have the same scenery.
#pragma once

#include "app/store/packs/PackEntry.h"

namespace quarters {

struct World {
    QString name; ///< Its scenery's, in the user's language.
    std::vector<LevelRef> levels;
};

std::vector<World> worldsOf(const SharedPack& pack);

} // namespace quarters
