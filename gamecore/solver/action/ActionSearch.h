// Searches a level that runs in real time for a win at a person's pace, and then for better ones.
#pragma once

#include "gamecore/solver/common/Search.h"

namespace quarters::solver {

/// It never claims to have tried everything. A position that is reached again counts again towards the
/// settings' maxPositions.
Answer searchActionLevel(const Start& start, const Settings& settings);

} // namespace quarters::solver
