// Keeps the levels of a draft pack in step with their presets and with their author's wins.
#pragma once

#include "app/formats/Pack.h"
#include "app/store/presets/PresetReader.h"
#include "app/store/scores/Wins.h"

namespace quarters {

/// Each level takes on what its preset says now, if that is still there. It stays proved if the proof's
/// presses still win. Then that profile's best win becomes the proof, if it is better or the proof is the
/// solver's. Waits for the disk.
std::vector<PackLevel> broughtUpToDate(std::vector<PackLevel> levels, const PresetReader& presets,
                                       ScoreStore& scores, const OwnerId& profile);

} // namespace quarters
