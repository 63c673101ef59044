// Rules and options one at a time, as a command line or a settings file gives them.
#pragma once

#include "gamecore/rules/Schema.h"

#include <string>
#include <vector>

namespace quarters {

/// Applies KEY=VALUE, where VALUE is JSON or a bare word, and validates the result. Throws a
/// Refusal with every problem.
RuleValues withAssignments(const Schema& schema, RuleValues values,
                           const std::vector<std::string>& assignments);

/// One value on one line, as a preset file has it.
std::string writeRuleValue(const Rule& rule, const RuleValue& value);

} // namespace quarters
