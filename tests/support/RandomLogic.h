// Random kinds, layers and sentences for any game, made from the rules' declarations alone.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/rules/Schema.h"

namespace quarters::test {

/// The values are valid, and so is the result.
RuleValues withRandomLogic(const Schema& schema, RuleValues values, Random& random);

} // namespace quarters::test
