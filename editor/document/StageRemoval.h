// Takes a stage out of a level whose stages are told apart by a counter, as the part "Next stage" makes them.
// Deleting only its layer would leave a stage that can never be cleared.
#pragma once

#include "gamecore/rules/RuleValues.h"

#include <optional>

namespace quarters {

/// What a sentence says that leads to such a stage: it places the layer as a stage, and adds to a counter
/// that it asks to be below the stage's number.
struct StageLeadIn {
    std::string layer;
    std::string counter;
    int stage = 0; ///< How many stages come before it.

    static std::optional<StageLeadIn> of(const Record& sentence);
};

/// Deletes the sentences that lead to that layer's stage, and moves each later stage up by one. It does
/// nothing if the layer is no such stage.
void removeStage(RuleValues& values, const std::string& layer);

} // namespace quarters
