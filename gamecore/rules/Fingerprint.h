// Names a set of rules by its values, so that scores made under the same rules share a table.
#pragma once

#include "gamecore/rules/Schema.h"

#include <string>

namespace quarters {

/// Whatever equals its default is left out, in tables too, so that a rule or a column added later
/// splits no table. Neither does reordering the rules or padding a grid.
std::string fingerprint(const Schema& schema, const RuleValues& values);

} // namespace quarters
