// Finds the cheap ways to win a level: by doing nothing, by holding keys, or without something that the
// designer has put on the way to the win.
#pragma once

#include "gamecore/solver/common/Search.h"

#include <vector>

namespace quarters::solver {

struct Finding {
    enum class Way : std::uint8_t { DoingNothing, HoldingKeys, WithoutThing, WithoutSentence };

    Way way = Way::DoingNothing;
    Text text;     ///< A whole sentence for the designer.
    Replay replay; ///< A win of the level as it is.
    /// The sentence that never fires, by its place in the rule `logic`.
    std::optional<int> sentence;
};

/// The word that the command line uses.
std::string_view wayKey(Finding::Way way);

/// Returns when every way has been looked at, or when the settings stop it. Each of its searches may reach
/// their maxPositions, and their onProgress is not called. `onFound` is called with each finding, on this
/// thread. Throws a Refusal as solve() does.
std::vector<Finding> findShortcuts(
    const MatchPlan& plan, const Settings& settings,
    const std::function<void(const Finding&)>& onFound = [](const Finding& /*found*/) {});

} // namespace quarters::solver
