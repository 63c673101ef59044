// What the Interpreter shows of itself: in the hash, in the result line and in the picture.
#include "gamecore/logic/Interpreter.h"
#include "gamecore/logic/Wording.h"

namespace quarters::logic {

void Interpreter::inspect(Inspection& fields) const
{
    fields.hide("logic", m_steps, m_random.state(), m_winners.to_ulong(), m_losers.to_ulong());
    for (const SentenceState& state : m_sentences)
        fields.hide("sentence", state.spent, state.held);
    fields.hideEach("counters", m_counters);
    fields.hideEach("watched", m_watched);
    for (const RuleState& state : m_rules)
        fields.hide("changed", state.lasting, state.timed, state.stepsLeft);
}

void Interpreter::draw(Frame& frame) const
{
    for (int number = m_program->builtInCounters(); number < std::ssize(m_program->counters); ++number) {
        if (m_program->counters[number].isHidden)
            continue;
        Text values = Text::number(counter(0, number));
        for (int seat = 1; seat < m_players.seats; ++seat) {
            if (keeperOf(seat, number) == seat)
                values = Text::literal("%1 · %2").arg(values).arg(counter(seat, number));
        }
        frame.counters.push_back({asOneLine(m_program->counters[number].name), values});
    }
    for (int slot = 0; slot < std::ssize(m_rules); ++slot) {
        const RuleState& state = m_rules[slot];
        const Rule& rule = *m_program->changedRules[slot / m_players.seats].rule;
        if (state.stepsLeft > 0) {
            frame.timedChanges.push_back(
                {rule.label,
                 rule.settable == Settable::ForPlayer ? std::optional(slot % m_players.seats) : std::nullopt,
                 static_cast<int>((std::int64_t{100} * state.stepsLeft + state.steps - 1) / state.steps)});
        }
    }
    if (m_steps < m_saysUntil)
        frame.saying = asOneLine(m_program->sayings[m_saying]);
}

void report(std::span<const Interpreter* const> fields, int seats,
            const std::function<int(int kind)>& countOf, Inspection& line)
{
    const Program& program = fields.front()->program();
    Inspection::Counts things;
    for (int kind = program.builtInKinds(); kind < std::ssize(program.kinds); ++kind)
        things[program.kinds[kind].name] = countOf(kind);
    Inspection::NumbersByName counters;
    for (int counter = program.builtInCounters(); counter < std::ssize(program.counters); ++counter) {
        for (int seat = 0; seat < seats; ++seat) {
            counters[program.counters[counter].name].push_back(fields.size() > 1
                                                                   ? fields[seat]->counter(0, counter)
                                                                   : fields.front()->counter(seat, counter));
        }
    }
    line.report("things", things);
    line.report("counters", counters);
}

} // namespace quarters::logic
