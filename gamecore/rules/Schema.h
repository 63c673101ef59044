// All the rules of one game, or all its options, with no trace of the struct that they fill.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/rules/Rule.h"

#include <functional>
#include <vector>

namespace quarters {

struct Schema {
    std::vector<Rule> rules; ///< In the order in which the editor shows them.
    /// The game's own checks of how rules combine. They see only values that are each in range.
    std::function<Problems(const RuleValues&)> checkTogether;
    /// What the game finds odd about values that have no problems, such as a goal that cannot be reached.
    std::function<Problems(const RuleValues&)> warnTogether;

    const Rule* find(std::string_view key) const { return findRule(rules, key); }
    RuleValues defaults() const;
};

} // namespace quarters
