// How the Interpreters of a team share counters where each seat has a field of its own.
#include "gamecore/logic/Interpreter.h"

#include <algorithm>

namespace quarters::logic {

void Interpreter::pool(std::span<Interpreter* const> team)
{
    std::vector<Addition> all;
    for (Interpreter* field : team) {
        const auto ofEarlierFields = std::ssize(all);
        for (const Addition& addition : field->m_additions) {
            if (!addition.isInEveryField
                || std::none_of(all.begin(), all.begin() + ofEarlierFields,
                                [&](const Addition& earlier) { return earlier.action == addition.action; }))
                all.push_back(addition);
        }
        for (; !field->m_additions.empty(); field->m_additions.pop_back()) {
            const Addition& last = field->m_additions.back();
            field->m_counters[field->slotOf(0, last.action->subject)] = last.valueBefore;
        }
    }
    for (Interpreter* field : team) {
        for (const Addition& addition : all)
            field->addToDesignersCounter(0, *addition.action);
    }
}

void Interpreter::noteForPool(const Action& action, const Trigger& trigger)
{
    if (action.word != Action::Word::Add || !isShared(action.subject))
        return;
    const auto isCommon = [this](int counter) { return counter == secondsCounter || isShared(counter); };
    const bool isInEveryField = trigger.word == Trigger::Word::After || trigger.word == Trigger::Word::Every
        || (trigger.word == Trigger::Word::Rises && isCommon(trigger.subject))
        || (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::Counter
            && isCommon(trigger.condition.subject));
    m_additions.push_back({&action, counter(0, action.subject), isInEveryField});
}

} // namespace quarters::logic
