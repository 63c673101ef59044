// The records of rules such as `kinds` and `logic` as JSON, led by their declarations.
#pragma once

#include "app/formats/Json.h"
#include "gamecore/rules/Rule.h"

namespace quarters {

/// One record without its brackets is a list too. Throws a Refusal that names the record and the field.
Records recordsFromJson(const Rule& list, const Json& value);
Json recordsToJson(const Rule& list, const Records& records);

} // namespace quarters
