// What the Interpreter does when a sentence fires.
#include "gamecore/logic/Interpreter.h"

#include <algorithm>
#include <utility>

namespace quarters::logic {

namespace {

constexpr Sound saySound{
    .wave = Waveform::Sine, .fromHz = 660, .ms = 60, .volume = 35, .notes = 2, .semitones = {0, 5}};
constexpr Sound stageSound{.wave = Waveform::Triangle,
                           .fromHz = 392,
                           .ms = 90,
                           .volume = 55,
                           .notes = 4,
                           .semitones = {0, 4, 7, 12}};
constexpr int sayingMs = 4000;

} // namespace

void Interpreter::fire(const Firing& firing, Run& run)
{
    const Sentence& sentence = m_program->sentences[firing.sentence];
    std::uint8_t& spent = m_sentences[firing.sentence].spent;
    SeatSet seats = firing.seats & ~SeatSet(spent);
    for (auto condition = sentence.conditions.begin(); condition != sentence.conditions.end() && seats.any();
         ++condition)
        seats = holding(*condition, seats, run);
    if (seats.none())
        return;
    if (sentence.isOnce)
        spent |= static_cast<std::uint8_t>(seats.to_ulong());

    Site here{.fact = firing.fact};
    if (firing.fact != nullptr)
        here.place = firing.fact->thing.place;
    for (int seat = 0; seat < m_players.seats && !here.place; ++seat)
        here.place = seats[seat] ? run.world.placeOf(seat) : std::nullopt;
    SentenceFired fired{sentence.number, seats << m_players.firstSeat};
    if (here.place)
        fired.here = Cell{here.place->x.rounded(), here.place->y.rounded()};
    run.events.firings.push_back(fired);
    for (const Action& action : sentence.actions) {
        if (m_players.isPooled)
            noteForPool(action, sentence.trigger);
        act(action, seats, here, run);
    }
}

void Interpreter::act(const Action& action, SeatSet seats, const Site& here, Run& run)
{
    using enum Action::Word;
    if (action.word == Win || action.word == Lose) {
        end(seats, action.word == Win ? m_winners : m_losers);
    } else if (action.word == Add) {
        add(action, seats, run.world);
    } else if (action.word == Set) {
        set(action, seats);
    } else if (action.word == Say) {
        if (m_saying != action.subject || m_saysUntil <= m_steps)
            run.events.play(saySound);
        m_saying = action.subject;
        m_saysUntil = m_steps + m_clock.stepsIn(sayingMs);
    } else if (run.things.isExhausted()) {
        return;
    } else if (action.word == Place) {
        run.things.place(m_program->layers[action.subject]);
    } else if (action.word == Stage) {
        run.events.play(stageSound);
        run.things.stage(m_program->layers[action.subject]);
    } else if (action.word == Spawn) {
        run.things.spawn(action, here);
    } else {
        run.things.removeOrChange(action, here);
    }
}

void Interpreter::end(SeatSet seats, SeatSet& outcome)
{
    if (m_players.areCrew)
        seats = (1U << static_cast<unsigned>(m_players.seats)) - 1;
    if (!m_isGuessing)
        outcome |= seats & ~(m_winners | m_losers);
}

/// Seats that have a counter between them add to it once.
void Interpreter::add(const Action& action, SeatSet seats, World& world)
{
    SeatSet keepers;
    for (int seat = 0; seat < m_players.seats; ++seat) {
        if (!seats[seat] || keepers[keeperOf(seat, action.subject)])
            continue;
        keepers.set(keeperOf(seat, action.subject));
        if (action.subject < m_program->builtInCounters())
            world.add(seat, action.subject, action.amount);
        else
            addToDesignersCounter(seat, action);
    }
}

void Interpreter::addToDesignersCounter(int seat, const Action& action)
{
    std::int64_t& value = m_counters[slotOf(seat, action.subject)];
    value = std::clamp<std::int64_t>(value + action.amount, -counterLimit, counterLimit);
}

/// A rule that is for everyone uses the first seat's state.
void Interpreter::set(const Action& action, SeatSet seats)
{
    if (m_program->changedRules[action.subject].rule->settable == Settable::ForEveryone)
        seats = 1;
    for (int seat = 0; seat < m_players.seats; ++seat) {
        if (!seats[seat])
            continue;
        RuleState& state = m_rules[action.subject * m_players.seats + seat];
        if (action.amount == 0) {
            state.lasting = action.object;
        } else {
            state.timed = action.object;
            state.steps = m_clock.stepsIn(action.amount);
            state.stepsLeft = state.steps;
        }
        // A lasting change waits for the end of a timed one.
        state.isStale = state.isStale || action.amount > 0 || state.stepsLeft == 0;
    }
}

void Interpreter::countDownChanges()
{
    for (RuleState& state : m_rules) {
        state.isStale = state.isStale || state.stepsLeft == 1;
        state.stepsLeft = std::max(0, state.stepsLeft - 1);
    }
}

/// The game makes new rules for each change, so it hears only of the last in a run.
void Interpreter::tellOfChanges(World& world)
{
    for (int slot = 0; slot < std::ssize(m_rules); ++slot) {
        RuleState& state = m_rules[slot];
        if (!std::exchange(state.isStale, false))
            continue;
        const auto& [rule, values] = m_program->changedRules[slot / m_players.seats];
        world.setRule(rule->settable == Settable::ForPlayer ? std::optional(slot % m_players.seats)
                                                            : std::nullopt,
                      *rule, values[state.stepsLeft > 0 ? state.timed : state.lasting]);
    }
}

} // namespace quarters::logic
