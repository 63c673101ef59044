// The size of the largest preset file. The readers refuse a larger one, and a level is warned before then.
#pragma once

#include <cstddef>

namespace quarters {

inline constexpr std::size_t maxPresetBytes = std::size_t{1024} * 1024;

} // namespace quarters
