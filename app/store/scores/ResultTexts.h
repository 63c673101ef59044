// How results are put into words, the same on every page.
#pragma once

#include "app/store/scores/Records.h"

namespace quarters {

/// "3 won, 1 drawn, 2 lost".
QString tallyText(const Tally& tally);
QString categoryTitle(Category category);
/// "Broken off at Ada (2), Bo (1). The connection to Bo was lost." Empty unless the match was broken off.
QString breakOffText(const Entry& entry, const GameDefinition& game);

/// "Width: 20" for each rule whose value is not that of the base.
QStringList differencesOf(const Schema& schema, const RuleValues& rules, const RuleValues& base);
/// The rules that differ from the defaults: "Width 20 · Wrap at the edges off".
QString rulesSummary(const Schema& schema, const RuleValues& rules);

} // namespace quarters
