// How results are put into words, the same on every page.
#pragma once

#include "app/store/scores/Records.h"

namespace quarters {

/// "3 won, 1 drawn, 2 lost".
QString tallyText(const Tally& tally);
QString categoryTitle(Category category);

/// The rules that differ from the defaults: "Width 20 · Wrap at the edges off".
QString rulesSummary(const Schema& schema, const RuleValues& rules);

} // namespace quarters
