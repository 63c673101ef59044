// Asks what a level's sentences may do, without compiling them.
#pragma once

#include "gamecore/rules/RuleValues.h"

#include <algorithm>

namespace quarters::logic {

/// Whether the test holds for any action's record. It is false in a game that has no logic.
bool anyAction(const RuleValues& rules, const auto& test)
{
    const auto logic = rules.find("logic");
    return logic != rules.end()
        && std::ranges::any_of(std::get<Records>(logic->second), [&](const Record& sentence) {
               const auto* actions = sentence.find<Records>("do");
               return actions != nullptr && std::ranges::any_of(*actions, test);
           });
}

/// Whether that toggle is on, or a sentence sets it.
inline bool mayBeOn(const RuleValues& rules, const std::string& toggle)
{
    return std::get<bool>(rules.at(toggle)) || anyAction(rules, [&](const Record& action) {
               const auto* rule = action.find<std::string>("set");
               return rule != nullptr && *rule == toggle;
           });
}

} // namespace quarters::logic
