// Describes the rules of versus and of practice.
#pragma once

#include "gamecore/games/tetris/Rules.h"

namespace quarters::tetris {

void describeVersus(RuleList<Rules>& list);
void describePractice(RuleList<Rules>& list);

} // namespace quarters::tetris
