// All the rules of one game, or all its options, with no trace of the struct that they fill.
#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/rules/Rule.h"

#include <functional>
#include <vector>

namespace quarters {

/// A value that suits the other rules. The editor sets it when an edit brings the suggestion about.
struct Suggestion {
    std::string key;
    RuleValue value;
    bool yieldsToChoice = true; ///< It is not followed if the designer has chosen a value for that rule.

    friend bool operator==(const Suggestion&, const Suggestion&) = default;
};

struct Schema {
    std::vector<Rule> rules; ///< In the order in which the editor shows them.
    /// The game's own checks of how rules combine. They see only values that are each in range.
    std::function<Problems(const RuleValues&)> checkTogether;
    /// What the game finds odd about values that have no problems, such as a goal that cannot be reached.
    std::function<Problems(const RuleValues&)> warnTogether;
    /// How values that have no problems are won; empty if they cannot be. Ask through goalOf().
    std::function<Text(const RuleValues&)> describeGoal;
    /// The game's own struct of rules. Reading a large level takes time, so many questions share one reading.
    std::function<std::any(const RuleValues&)> read;
    /// It takes what `read` gives. Null if the game suggests nothing.
    std::function<std::vector<Suggestion>(const std::any& reading)> suggest;

    const Rule* find(std::string_view key) const { return findRule(rules, key); }
    RuleValues defaults() const;
    /// The keys of the rules that have no effect in what `read` gave, each with the reason.
    std::map<std::string, Text> unusedRules(const std::any& reading) const;
    Text goalOf(const RuleValues& values) const { return describeGoal ? describeGoal(values) : Text(); }
};

} // namespace quarters
