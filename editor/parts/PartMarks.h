// The field `part` of a kind, which notes the part that brought it. By it a part finds its kinds again,
// whatever they have been renamed to.
#pragma once

#include "editor/document/Names.h"
#include "gamecore/levels/ReadyPart.h"

namespace quarters {

/// Such as "key-and-door/key/2", for the key of the second set.
std::string markOf(const ReadyPart& part, const std::string& kindInPart, int set);

/// The number of the newest set of which the level has any kind. It is 0 if there is none.
int newestSetOf(const ReadyPart& part, const Records& kinds);

/// What the level calls the part's kinds, in the newest set that is still whole. It is empty if none is.
Renaming kindsBroughtBy(const ReadyPart& part, const Records& kinds);

/// One of the lists in a part's rules, which may be left out.
const Records& recordsIn(const RuleValues& rules, const std::string& key);
const std::string& nameOfRecord(const Record& record);

} // namespace quarters
