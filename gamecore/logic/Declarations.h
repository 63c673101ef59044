// The rules `kinds`, `layers`, `logic` and `counters`, which are the same in every game but for its
// vocabulary.
#pragma once

#include "gamecore/logic/Vocabulary.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::logic {

Text logicGroup();
/// "Sentence %1".
Text sentenceName();

Rule kindsRule(const Vocabulary& vocabulary);
Rule layersRule(const Vocabulary& vocabulary);
Rule countersRule(const Vocabulary& vocabulary);
/// Its sentences can set those of the game's rules that are marked as settable.
Rule sentencesRule(const Vocabulary& vocabulary, const std::vector<Rule>& gameRules);

/// A game calls this last in its describe(), and compile() in its complete().
template <typename Rules>
void describe(RuleList<Rules>& list, const Vocabulary& vocabulary)
{
    list.group(logicGroup());
    list.addRecords(kindsRule(vocabulary));
    list.addRecords(layersRule(vocabulary));
    list.addRecords(sentencesRule(vocabulary, list.rules()));
    list.addRecords(countersRule(vocabulary));
}

} // namespace quarters::logic
