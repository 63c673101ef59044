// The stages of a level, which are the layers that its sentences go on to, and how to start at one.
#pragma once

#include "gamecore/rules/Schema.h"

namespace quarters {

/// The names of their layers, in the order of the layers. The rules have things and logic.
std::vector<std::string> stagesIn(const RuleValues& rules);

/// Adds sentences that set that stage up at the start, as play would have on arriving there. The level's own
/// sentences keep their numbers.
void startAtStage(const std::string& stage, const Schema& schema, RuleValues& rules);

} // namespace quarters
