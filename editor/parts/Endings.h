// The sentences that end a level or one of its stages. An ending is a task if it waits until something is
// done for good, such as that no gem is left. Any other is a finish, such as touching the exit.
#pragma once

#include "gamecore/logic/Wording.h"

#include <functional>

namespace quarters {

inline const Record& triggerIn(const Record& sentence)
{
    return logic::clausesOf(sentence, logic::Part::When).front();
}

inline const Records& conditionsIn(const Record& sentence)
{
    return logic::clausesOf(sentence, logic::Part::If);
}

inline const Records& actionsIn(const Record& sentence)
{
    return logic::clausesOf(sentence, logic::Part::Do);
}

/// Adds those that the sentence does not have yet.
void addConditions(Record& sentence, const Records& conditions);

/// A sentence that is switched off does neither.
bool wins(const Record& sentence);
bool isEnding(const Record& sentence);

/// The condition that holds once the task is done. It is empty for a finish.
Records whenDone(const Record& ending);

/// Makes a winning sentence part of the level's goal, which is reached when all tasks are done and, if there
/// is a finish, at the finish. Only the endings that `joins` accepts are changed. Doing it again changes
/// nothing.
void joinGoal(Records& sentences, const Record& win, const std::function<bool(const Record&)>& joins);

} // namespace quarters
