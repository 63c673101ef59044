// Every format has a largest size, so that no file can exhaust the memory.
#pragma once

#include "gamecore/base/Problem.h"

namespace quarters {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// Throws a Refusal that names the limit, a whole number of megabytes.
inline void refuseIfLarger(std::size_t bytes, std::size_t limit)
{
    if (bytes > limit) {
        throw Refusal(phrase("Files", "The file is too large: the limit is %1 MB.")
                          .arg(static_cast<std::int64_t>(limit / megabyte)));
    }
}

} // namespace quarters
