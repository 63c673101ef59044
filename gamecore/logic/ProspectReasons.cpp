// The part of Prospects that says why a sentence cannot fire within the bounds.
#include "gamecore/base/Words.h"
#include "gamecore/logic/Prospects.h"

#include <algorithm>

namespace quarters::logic {

namespace {

Text shownNameOf(const Program& program, int kind)
{
    return kind < program.builtInKinds() ? program.vocabulary->kinds[kind].label
                                         : Text::literal(excerpt(program.kinds[kind].name));
}

/// Whether the two cannot hold at the same moment. It looks only from the first to the second.
bool excludes(const Condition& one, const Condition& other)
{
    using enum Condition::Word;
    if (one.word == Counter)
        return other.word == Counter && one.subject == other.subject && one.atLeast >= other.below;
    const bool needsOne = other.word != None && other.word != Counter;
    return one.word == None && needsOne && (one.subject == other.subject || one.subject == other.cover);
}

} // namespace

Text Prospects::whyNever(int sentence) const
{
    if (m_contradicts[sentence])
        return phrase("Logic", "Its conditions contradict each other.");
    Text reason = whyNever(m_program.sentences[sentence].trigger);
    for (const Condition& condition : m_program.sentences[sentence].conditions) {
        if (reason.isEmpty())
            reason = whyNever(condition);
    }
    return reason;
}

Text Prospects::whyNever(const Trigger& trigger) const
{
    const Vocabulary& vocabulary = *m_program.vocabulary;
    const int subject = trigger.subject;
    switch (trigger.word) {
    case Trigger::Word::After:
    case Trigger::Word::Every:
        return whyOutOfReach(secondsCounter, trigger.amount / 1000);
    case Trigger::Word::Touched:
        if (!canBeTouched(vocabulary, subject, m_program.kinds[subject]))
            return phrase("Logic", "No player can get onto \"%1\".").arg(shownNameOf(m_program, subject));
        return whyNeverThere(subject);
    case Trigger::Word::Destroyed:
        if (!canBeDestroyed(vocabulary, subject, m_program.kinds[subject]))
            return phrase("Logic", "Nothing can destroy \"%1\".").arg(shownNameOf(m_program, subject));
        return whyNeverThere(subject);
    case Trigger::Word::Rises:
        // A counter that has fallen below 0 passes a multiple on its way back.
        return whyOutOfReach(subject, m_losses[subject].most > 0 ? 1 : trigger.amount);
    case Trigger::Word::Becomes:
        break;
    }
    return whyNever(trigger.condition);
}

Text Prospects::whyNever(const Condition& condition) const
{
    const int subject = condition.subject;
    switch (condition.word) {
    case Condition::Word::None:
        if (m_isPermanent[subject] && !m_isTaken[subject])
            return phrase("Logic", "Nothing ever takes \"%1\" away.").arg(shownNameOf(m_program, subject));
        return {};
    case Condition::Word::Some:
    case Condition::Word::On:
        return whyNeverThere(subject);
    case Condition::Word::Covered:
        if (thingsAreCells(*m_program.vocabulary))
            return phrase("Logic", "In this game no thing lies under another.");
        return whyNeverThere(m_things[subject].most == 0 ? subject : condition.cover);
    case Condition::Word::Counter:
        break;
    }
    if (subject >= m_program.builtInCounters() && condition.below <= -m_losses[subject].most) {
        return phrase("Logic", "The counter \"%1\" never falls below %2.")
            .arg(excerpt(m_program.counters[subject].name))
            .arg(-m_losses[subject].most);
    }
    return whyOutOfReach(subject, condition.atLeast);
}

Text Prospects::whyNeverThere(int kind) const
{
    if (m_things[kind].most > 0)
        return {};
    return phrase("Logic", "There is never any \"%1\". Paint one, or let a sentence make one appear.")
        .arg(shownNameOf(m_program, kind));
}

Text Prospects::whyOutOfReach(int counter, std::int64_t atLeast) const
{
    if (const int limit = m_circumstances.timeLimitSeconds;
        counter == secondsCounter && limit > 0 && atLeast > limit)
        return phrase("Logic", "The time limit ends the game before then.");
    const std::int64_t most = m_gains[counter].most;
    if (counter < m_program.builtInCounters() || atLeast <= most)
        return {};
    const std::string name = excerpt(m_program.counters[counter].name);
    return most == 0 ? phrase("Logic", "Nothing raises the counter \"%1\".").arg(name)
                     : phrase("Logic", "The counter \"%1\" can reach only %2.").arg(name).arg(most);
}

bool Prospects::contradictsItself(int sentence) const
{
    const Trigger& trigger = m_program.sentences[sentence].trigger;
    const bool becomes = trigger.word == Trigger::Word::Becomes;
    const std::vector<Condition>& conditions = m_program.sentences[sentence].conditions;
    const auto clashesWithAnIf = [&](const Condition& one) {
        return std::ranges::any_of(
            conditions, [&](const Condition& other) { return excludes(one, other) || excludes(other, one); });
    };
    return std::ranges::any_of(conditions, clashesWithAnIf)
        || (becomes && excludes(trigger.condition, trigger.condition))
        || (becomes && clashesWithAnIf(trigger.condition) && !mayChangeBefore(sentence, trigger.condition));
}

bool Prospects::mayChangeBefore(int sentence, const Condition& condition) const
{
    const bool isOwnCounter
        = condition.word == Condition::Word::Counter && condition.subject >= m_program.builtInCounters();
    const auto mayChangeIt = [&](const Action& action) {
        return isOwnCounter ? action.word == Action::Word::Add && action.subject == condition.subject
                            : action.word != Action::Word::Say;
    };
    return std::any_of(
        m_program.sentences.begin(), m_program.sentences.begin() + sentence,
        [&](const Sentence& earlier) { return std::ranges::any_of(earlier.actions, mayChangeIt); });
}

} // namespace quarters::logic
