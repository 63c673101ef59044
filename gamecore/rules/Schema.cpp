#include "gamecore/rules/Schema.h"

namespace quarters {

RuleValues Schema::defaults() const
{
    RuleValues values;
    for (const Rule& rule : rules)
        values.emplace(rule.key, rule.defaultValue);
    return values;
}

std::map<std::string, Text> Schema::unusedRules(const std::any& reading) const
{
    std::map<std::string, Text> reasons;
    for (const Rule& rule : rules) {
        for (const UnusedCase& unused : rule.unusedCases) {
            if (unused.holds(reading))
                reasons.try_emplace(rule.key, unused.reason);
        }
    }
    return reasons;
}

} // namespace quarters
