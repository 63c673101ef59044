// Short ways to declare the fields of kinds, layers, counters and sentences.
#pragma once

#include "gamecore/logic/Vocabulary.h"
#include "gamecore/rules/Rule.h"

namespace quarters::logic {

/// What every field has.
struct FieldWords {
    std::string key;
    Text label;
    Text help;
};

Rule numberField(FieldWords words, int minimum, int maximum, int usual);
Rule toggleField(FieldWords words);
Rule choiceField(FieldWords words, std::vector<Choice> choices, std::string usual = {});
/// The name of a kind, a layer or a counter.
Rule nameField(FieldWords words, NameOf what, const Vocabulary& vocabulary);
/// A number of seconds, which is held in milliseconds.
Rule secondsField(FieldWords words, int leastMs = 0);

Rule optional(Rule field);
Rule required(Rule field);
Rule onlyLook(Rule field);
Rule withUnit(Rule field, Text unit, int decimals = 0);
Rule withLeastMeaning(Rule field, Text meaning);

} // namespace quarters::logic
