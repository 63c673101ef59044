#include "gamecore/rules/Schema.h"

namespace quarters {

RuleValues Schema::defaults() const
{
    RuleValues values;
    for (const Rule& rule : rules)
        values.emplace(rule.key, rule.defaultValue);
    return values;
}

} // namespace quarters
