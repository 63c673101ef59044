// The stored settings of the sound.
#pragma once

#include "app/store/settings/Settings.h"

namespace quarters::setting {

inline const Setting<int> volume{QStringLiteral("sound/volume"), 70};           ///< From 0 to 100.
inline const Setting<int> musicVolume{QStringLiteral("sound/musicVolume"), 60}; ///< From 0 to 100.
inline const Setting<bool> muted{QStringLiteral("sound/muted"), false};

} // namespace quarters::setting
