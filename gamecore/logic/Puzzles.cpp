// What the Interpreter tells the solver about a puzzle, which has one seat.
#include "gamecore/game/Position.h"
#include "gamecore/logic/Interpreter.h"
#include "gamecore/logic/Relevance.h"

#include <algorithm>

namespace quarters::logic {

void Interpreter::writePosition(const Relevance& relevance, const NumberOf& builtInCounter,
                                Position& position) const
{
    const auto valueNow = [&](int number) {
        if (number == secondsCounter)
            return m_steps;
        return number < m_program->builtInCounters() ? builtInCounter(number) : counter(0, number);
    };
    for (int number = 0; number < std::ssize(relevance.counters); ++number) {
        if (relevance.counters[number].isRead())
            position.add(relevance.counters[number].folded(valueNow(number)));
    }
    for (std::size_t index = 0; index < m_sentences.size(); ++index) {
        const Sentence& sentence = m_program->sentences[index];
        const Trigger& trigger = sentence.trigger;
        if (sentence.isOnce || trigger.word == Trigger::Word::Becomes)
            position.add(2 * m_sentences[index].spent + m_sentences[index].held);
        // What a sentence has added fires such a trigger only in the next run.
        if (trigger.word == Trigger::Word::Rises && trigger.subject != secondsCounter)
            position.add(valueNow(trigger.subject) - m_watched[trigger.watch]);
    }
    for (const RuleState& state : m_rules)
        position.add(state.lasting, state.stepsLeft, state.stepsLeft > 0 ? state.timed : 0);
    if (relevance.usesChance)
        position.add(m_random.state());
}

std::int64_t Interpreter::progress(const NumberOf& builtInCounter, const NumberOf& thingCount) const
{
    const auto progressIn = [&](const Condition& condition) -> std::int64_t {
        const int subject = condition.subject;
        if (condition.word == Condition::Word::None)
            return -progressStep * thingCount(subject);
        if (condition.word != Condition::Word::Counter || condition.atLeast <= 0 || subject == secondsCounter)
            return 0;
        constexpr std::int64_t mostSteps = 20;
        const std::int64_t value
            = subject < m_program->builtInCounters() ? builtInCounter(subject) : counter(0, subject);
        return progressStep * std::min(condition.atLeast, mostSteps) * std::min(value, condition.atLeast)
            / condition.atLeast;
    };
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < m_sentences.size(); ++index) {
        const Sentence& sentence = m_program->sentences[index];
        if (std::ranges::count(sentence.actions, Action::Word::Lose, &Action::word) > 0)
            continue;
        sum += progressStep * m_sentences[index].spent;
        if (sentence.trigger.word == Trigger::Word::Becomes)
            sum += progressIn(sentence.trigger.condition);
        for (const Condition& condition : sentence.conditions)
            sum += progressIn(condition);
    }
    return sum;
}

std::size_t Interpreter::allocatedBytes() const
{
    return std::span(m_sentences).size_bytes() + std::span(m_counters).size_bytes()
        + std::span(m_watched).size_bytes() + std::span(m_rules).size_bytes();
}

} // namespace quarters::logic
