// Rules and options as JSON, led by their declarations.
#pragma once

#include "app/formats/Json.h"
#include "gamecore/rules/Schema.h"

#include <optional>

namespace quarters {

/// Reads "true", "yes", "on" and "1", and their opposites, in any letter case.
std::optional<bool> toggleOfWord(std::string_view typed);

/// Every rule, in the order of the schema.
Json rulesToJson(const Schema& schema, const RuleValues& values);
Json ruleToJson(const Rule& rule, const RuleValue& value);
/// Throws a Refusal, without a key, if the value has the wrong form. Its range is left to validate().
RuleValue ruleFromJson(const Rule& rule, const Json& value);
/// Throws a Refusal that says what was expected in that value's place.
[[noreturn]] void refuseValue(const Json& value, const Text& expected);

/// Replaces the values that the object names. One that cannot be read is reported and left as it
/// was. Ranges are left to validate().
void readRulesInto(RuleValues& values, const Schema& schema, const Json& object, Problems& problems);

/// Adds what validate() finds, short of anything that may only follow from the problems so far.
void validateAfterReading(const Schema& schema, const RuleValues& values, Problems& problems);

/// The defaults with the object's values over them. Throws a Refusal with every problem.
RuleValues rulesFromJson(const Schema& schema, const Json& object);

} // namespace quarters
