// Brings the names and sayings of parts and templates, which are stored in English, into the user's language.
#pragma once

#include "gamecore/rules/Schema.h"

namespace quarters {

std::string translatedName(const std::string& english);
/// The words of each `say` in these sentences.
void translateSayings(Records& sentences);
/// Every name and saying of a whole level.
RuleValues translatedLevel(const Schema& schema, RuleValues values);

} // namespace quarters
