#include "gamecore/logic/Goal.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <ranges>

namespace quarters::logic {

namespace {

Text nameOfKind(const Program& program, int kind)
{
    return kind < program.builtInKinds() ? program.vocabulary->kinds[kind].label
                                         : Text::literal(excerpt(program.kinds[kind].name));
}

Text taskToBeRidOf(const Program& program, int kind)
{
    const Text name = nameOfKind(program, kind);
    if (program.vocabulary->ignores("touch"))
        return phrase("Goals", "Clear every %1").arg(name);
    if (program.kinds[kind].touch == Touch::Collect)
        return phrase("Goals", "Collect every %1").arg(name);
    return program.kinds[kind].hits > 0 ? phrase("Goals", "Destroy every %1").arg(name)
                                        : phrase("Goals", "Clear every %1").arg(name);
}

/// Empty for a condition that is nothing to strive for, such as one on a counter that players do not see.
Text taskOf(const Program& program, const Condition& condition)
{
    const int subject = condition.subject;
    if (condition.word == Condition::Word::None)
        return taskToBeRidOf(program, subject);
    if (condition.word == Condition::Word::On)
        return phrase("Goals", "Get to the %1").arg(nameOfKind(program, subject));
    if (condition.word == Condition::Word::Covered)
        return phrase("Goals", "Cover every %1").arg(nameOfKind(program, subject));
    if (condition.word != Condition::Word::Counter || condition.atLeast <= 0
        || program.counters[subject].isHidden)
        return {};
    const Text name = subject < program.builtInCounters()
        ? program.vocabulary->allCounters()[subject].label
        : Text::literal(excerpt(program.counters[subject].name));
    return phrase("Goals", "Bring %1 to %2").arg(name).arg(condition.atLeast);
}

Text taskOfTrigger(const Program& program, const Sentence& sentence)
{
    const Trigger& trigger = sentence.trigger;
    if (trigger.word == Trigger::Word::Becomes)
        return taskOf(program, trigger.condition);
    const bool isSaidByACondition = std::ranges::any_of(sentence.conditions, [&](const Condition& condition) {
        return condition.word == Condition::Word::Covered
            ? condition.cover == trigger.subject
            : condition.word == Condition::Word::None && condition.subject == trigger.subject;
    });
    if (trigger.word == Trigger::Word::Touched && !isSaidByACondition)
        return phrase("Goals", "Get to the %1").arg(nameOfKind(program, trigger.subject));
    if (trigger.word == Trigger::Word::Destroyed && !isSaidByACondition)
        return phrase("Goals", "Destroy the %1").arg(nameOfKind(program, trigger.subject));
    return {};
}

} // namespace

Text goalOf(const Program& program)
{
    const auto sentences = program.sentences | std::views::reverse;
    const auto winning = std::ranges::find_if(sentences, [](const Sentence& sentence) {
        return std::ranges::count(sentence.actions, Action::Word::Win, &Action::word) > 0;
    });
    Text goal;
    const auto add = [&goal](const Text& task) {
        if (!task.isEmpty())
            goal = goal.isEmpty() ? task : Text::literal("%1. %2").arg(goal).arg(task);
    };
    if (winning != sentences.end()) {
        for (const Condition& condition : winning->conditions)
            add(taskOf(program, condition));
        add(taskOfTrigger(program, *winning));
    }
    return goal.isEmpty() ? phrase("Goals", "Reach the level's goal") : goal;
}

} // namespace quarters::logic
