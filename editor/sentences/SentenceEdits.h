// The changes that the Logic pane makes to the rule `logic`. Each is one undo step.
#pragma once

#include "editor/document/RulesDocument.h"
#include "gamecore/logic/Wording.h"

namespace quarters {

/// Where a trigger, a condition or an action stands. One past the last is where a new one would, and the same
/// goes for its sentence.
struct ClausePlace {
    int sentence = 0;
    logic::Part part = logic::Part::When;
    int index = 0;
};

/// What can be done to a sentence among the sentences, and to a clause among its like.
enum class ListEdit : std::uint8_t { MoveUp, MoveDown, Duplicate, Delete };

bool isPossible(ListEdit edit, int index, int count, int most);

/// Null if there is none.
const Record* clauseAt(const RulesDocument& document, const ClausePlace& place);
/// Replaces or adds the clause, and with it any other rules that it needs, such as a new layer.
void putClause(RulesDocument& document, const ClausePlace& place, const Record& clause,
               RuleValues otherChanges = {});

/// Both give the place of the item to go on with. It is -1 if the list is now empty.
int editSentences(RulesDocument& document, ListEdit edit, int sentence);
int editClauses(RulesDocument& document, ListEdit edit, const ClausePlace& place);

/// The key is `once` or `off`.
void switchSentence(RulesDocument& document, int sentence, const std::string& key, bool isSet);
/// A toggle that is not set is left out of its record.
void setToggle(Record& record, const std::string& key, bool isSet);

} // namespace quarters
