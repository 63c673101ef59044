#include "gamecore/logic/Relevance.h"

#include <algorithm>
#include <numeric>

namespace quarters::logic {

namespace {

/// Reads a program once, and notes what it finds in a Relevance.
class RelevanceFinder {
public:
    RelevanceFinder(const Program& program, Clock clock, Relevance& found)
        : m_program(program)
        , m_clock(clock)
        , m_found(found)
    {
    }

    void read(int number, const Kind& kind)
    {
        const bool moves = kind.motion != Motion::Still && kind.speed > 0;
        if (moves || kind.lastsMs > 0 || kind.touch == Touch::Collect || kind.touch == Touch::Push)
            m_found.kinds[number].isFixed = false;
        if (kind.leaves != noKind)
            m_found.kinds[kind.leaves].isFixed = false;
        m_found.counters[scoreCounter].noteChange(kind.points);
        // The score stops at 0, so the order of a gain and a loss matters.
        if (moves || kind.points < 0)
            noteInteraction(number);
        if (kind.lastsMs > 0 || kind.points != 0 || kind.leaves != noKind)
            m_found.kinds[number].keepsOrder = true;
    }

    void read(const Trigger& trigger)
    {
        CounterRelevance& steps = m_found.counters[secondsCounter];
        if (trigger.word == Trigger::Word::After) {
            steps.noteThreshold(m_clock.stepsIn(trigger.amount));
        } else if (trigger.word == Trigger::Word::Every) {
            const std::int64_t thousandths = std::int64_t{trigger.amount} * m_clock.stepsPerSecond();
            steps.notePeriod(thousandths / std::gcd(thousandths, 1000));
        } else if (trigger.word == Trigger::Word::Rises) {
            m_found.counters[trigger.subject].notePeriod(trigger.amount * unitOf(trigger.subject));
        } else if (trigger.word == Trigger::Word::Becomes) {
            read(trigger.condition);
        } else if (m_program.kinds[trigger.subject].size > 1) { // Two of them can be touched in one move.
            noteInteraction(trigger.subject);
        }
    }

    void read(const Condition& condition)
    {
        if (condition.word != Condition::Word::Counter)
            return;
        CounterRelevance& counter = m_found.counters[condition.subject];
        if (condition.atLeast != Condition().atLeast)
            counter.noteThreshold(condition.atLeast * unitOf(condition.subject));
        if (condition.below != Condition().below)
            counter.noteThreshold(condition.below * unitOf(condition.subject));
    }

    void read(const Action& action)
    {
        using enum Action::Word;
        if (action.word == Add) {
            m_found.counters[action.subject].noteChange(action.amount);
        } else if (action.word == Place) {
            for (const Placement& thing : m_program.layers[action.subject].things)
                m_found.kinds[thing.kind].isFixed = false;
        } else if (action.word == Stage) {
            for (KindRelevance& kind : m_found.kinds)
                kind.isFixed = false;
        } else if (action.word == Spawn || action.word == Remove || action.word == Change) {
            readActionOnThings(action);
        }
    }

private:
    void readActionOnThings(const Action& action)
    {
        m_found.kinds[action.subject].isFixed = false;
        m_found.usesHere = m_found.usesHere || action.where == Action::Where::Here;
        if (action.word == Action::Word::Change) {
            m_found.kinds[action.object].isFixed = false;
            m_found.kinds[action.subject].keepsOrder = true;
        }
        if (action.word != Action::Word::Spawn && action.amount > 0) {
            m_found.usesChance = true;
            noteInteraction(action.subject);
        } else if (action.word == Action::Word::Spawn && action.where != Action::Where::Here) {
            m_found.usesChance = true;
            if (action.where == Action::Where::OnKind)
                noteInteraction(action.object);
        }
    }

    void noteInteraction(int kind)
    {
        m_found.thingsInteract = true;
        m_found.kinds[kind].keepsOrder = true;
    }

    std::int64_t unitOf(int counter) const
    {
        return counter == secondsCounter ? m_clock.stepsPerSecond() : 1;
    }

    const Program& m_program;
    Clock m_clock;
    Relevance& m_found;
};

} // namespace

void CounterRelevance::noteThreshold(std::int64_t value)
{
    m_isRead = true;
    m_lowest = std::min(m_lowest, value);
    m_highest = std::max(m_highest, value);
}

void CounterRelevance::notePeriod(std::int64_t period)
{
    m_isRead = true;
    // No counter gets beyond its limit, so such a period folds nothing.
    constexpr std::int64_t endless = std::int64_t{counterLimit} + 1;
    m_period = std::min(std::lcm(m_period, std::min(period, endless)), endless);
}

void CounterRelevance::noteChange(std::int64_t amount)
{
    m_greatestRise = std::max(m_greatestRise, amount);
    m_canFall = m_canFall || amount < 0;
}

std::int64_t CounterRelevance::folded(std::int64_t value) const
{
    // A counter that has reached its limit rises no more, and large steps can get it there.
    constexpr int largeStep = 10'000;
    if (!m_isRead)
        return 0;
    if (value > m_highest && !m_canFall && m_greatestRise < largeStep)
        return m_highest + (value - m_highest) % m_period;
    return value < m_lowest && m_greatestRise == 0 ? m_lowest - 1 : value;
}

Relevance::Relevance(const Program& program, Clock clock)
    : counters(program.counters.size())
    , kinds(program.kinds.size())
{
    RelevanceFinder finder(program, clock, *this);
    for (int kind = program.builtInKinds(); kind < std::ssize(program.kinds); ++kind)
        finder.read(kind, program.kinds[kind]);
    for (const Sentence& sentence : program.sentences) {
        finder.read(sentence.trigger);
        for (const Condition& condition : sentence.conditions)
            finder.read(condition);
        for (const Action& action : sentence.actions)
            finder.read(action);
    }
    for (KindRelevance& kind : kinds)
        kind.keepsOrder = kind.keepsOrder && thingsInteract;
}

} // namespace quarters::logic
