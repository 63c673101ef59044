// Cuts drawings to the size of their arenas, and puts back what was cut off.
#pragma once

#include "gamecore/rules/Schema.h"

#include <QSize>

namespace quarters {

QSize arenaSizeOf(const Rule& rule, const RuleValues& values);

/// Cuts off what lies outside each arena, and the padding of what lies inside.
RuleValues cutToArenas(const Schema& schema, RuleValues values);

/// The rule's drawing in these values, joined with the part of an earlier one that lies outside the arena.
RuleValue withCutOffPart(const Rule& rule, const RuleValues& values, const RuleValue& earlier);

} // namespace quarters
