// Which sentences fire in a run, and for whom.
#include "gamecore/logic/Interpreter.h"

#include <algorithm>
#include <utility>

namespace quarters::logic {

namespace {

/// How many multiples of the step lie between 0 and the number. It is negative below 0.
std::int64_t multiplesUpTo(std::int64_t number, int step)
{
    return number / step - (number % step < 0 ? 1 : 0);
}

/// A trigger on deaths sees a player's last one too, though it has put them out.
SeatSet deadWhoCount(const Condition& condition, int seats, const World& world)
{
    SeatSet dead;
    if (condition.word == Condition::Word::Counter && condition.subject == deathsCounter) {
        for (int seat = 0; seat < seats; ++seat)
            dead[seat] = world.counter(seat, deathsCounter) > 0;
    }
    return dead;
}

} // namespace

Interpreter::Interpreter(std::shared_ptr<const Program> program, Players players, Clock clock,
                         std::uint64_t seed)
    : m_program(std::move(program))
    , m_players(players)
    , m_clock(clock)
    , m_random(Hash().add("logic").add(seed).value())
{
    if (!isActive())
        return;
    const std::size_t seats = players.seats;
    m_sentences.resize(m_program->sentences.size());
    m_counters.resize(seats * (m_program->counters.size() - m_program->builtInCounters()));
    m_watched.resize(seats * m_program->watches);
    m_rules.resize(seats * m_program->changedRules.size());
}

void Interpreter::start(World& world)
{
    ThingActions things(*m_program, world, m_random, Arrival::AtTheStart);
    for (const Layer& layer : m_program->layers) {
        if (!layer.isLater)
            things.place(layer);
    }
    world.finishSetUp();
    for (const Sentence& sentence : m_program->sentences) {
        const Trigger& trigger = sentence.trigger;
        for (int seat = 0; seat < m_players.seats && trigger.word == Trigger::Word::Rises; ++seat)
            m_watched[trigger.watch * m_players.seats + seat] = valueOf(trigger.subject, seat, world);
    }
    Events unheard;
    runSentences(world, unheard, Arrival::AtTheStart);
    m_firedAtStart = std::move(unheard.firings);
}

void Interpreter::note(const Fact& fact)
{
    if (std::ssize(m_facts) < maxThings)
        m_facts.push_back(fact);
}

void Interpreter::run(World& world, Events& events)
{
    for (SentenceFired& fired : std::exchange(m_firedAtStart, {})) {
        fired.wasAtStart = true;
        events.firings.push_back(fired);
    }
    ++m_steps;
    countDownChanges();
    runSentences(world, events, Arrival::InPlay);
}

/// Every trigger is looked at before any action is done. So a sentence sees what another has done only in the
/// next run, and no level can loop.
void Interpreter::runSentences(World& world, Events& events, Arrival arrival)
{
    Run run{world, events, ThingActions(*m_program, world, m_random, arrival), world.seatsInPlay()};
    for (int sentence = 0; sentence < std::ssize(m_sentences); ++sentence)
        findFirings(sentence, run);
    for (const Firing& firing : run.firings)
        fire(firing, run);
    m_facts.clear();
    tellOfChanges(world);
}

void Interpreter::Run::addFiring(const Firing& firing)
{
    if (firing.seats.any() && std::ssize(firings) < maxFirings)
        firings.push_back(firing);
}

void Interpreter::Run::addFiringForEach(int sentence, SeatSet seats)
{
    for (int seat = 0; seat < maxSeats && seats.any(); ++seat) {
        if (seats[seat])
            addFiring({sentence, SeatSet().set(seat)});
    }
}

void Interpreter::findFirings(int sentence, Run& run)
{
    const Trigger& trigger = m_program->sentences[sentence].trigger;
    switch (trigger.word) {
    case Trigger::Word::After:
        if (m_steps == m_clock.stepsIn(trigger.amount))
            run.addFiring({sentence, run.inPlay});
        break;
    case Trigger::Word::Every:
        if (m_clock.isMultiple(m_steps, trigger.amount))
            run.addFiring({sentence, run.inPlay});
        break;
    case Trigger::Word::Touched:
    case Trigger::Word::Destroyed:
        for (const Fact& fact : m_facts) {
            const bool isTouch = fact.word == Fact::Word::Touched;
            if (fact.thing.kind == trigger.subject && isTouch == (trigger.word == Trigger::Word::Touched))
                run.addFiring({sentence, fact.seat ? SeatSet().set(*fact.seat) : run.inPlay, &fact});
        }
        break;
    case Trigger::Word::Rises:
        findRises(sentence, run);
        break;
    case Trigger::Word::Becomes:
        findBecomes(sentence, run);
        break;
    }
}

void Interpreter::findBecomes(int sentence, Run& run)
{
    const Condition& condition = m_program->sentences[sentence].trigger.condition;
    const SeatSet holds
        = holding(condition, run.inPlay | deadWhoCount(condition, m_players.seats, run.world), run);
    const SeatSet held
        = std::exchange(m_sentences[sentence].held, static_cast<std::uint8_t>(holds.to_ulong()));
    const bool isOfCounter = condition.word == Condition::Word::Counter;
    if (isOfCounter && isTeams(condition.subject)) {
        for (int seat = 0; seat < m_players.seats; ++seat) {
            const SeatSet team = m_players.teams.membersOf(seat);
            if (m_players.teams.isFirstOfSide(seat) && (held & team).none())
                run.addFiring({sentence, holds & team});
        }
    } else if (condition.word == Condition::Word::On || (isOfCounter && !isEveryones(condition.subject))) {
        run.addFiringForEach(sentence, holds & ~held);
    } else if (held.none()) {
        run.addFiring({sentence, holds});
    }
}

void Interpreter::findRises(int sentence, Run& run)
{
    const Trigger& trigger = m_program->sentences[sentence].trigger;
    for (int seat = 0; seat < m_players.seats; ++seat) {
        if (keeperOf(seat, trigger.subject) != seat)
            continue;
        SeatSet owners = isEveryones(trigger.subject) ? run.inPlay : SeatSet().set(seat);
        if (isTeams(trigger.subject))
            owners = run.inPlay & m_players.teams.membersOf(seat);
        const std::int64_t now = valueOf(trigger.subject, seat, run.world);
        const std::int64_t before = std::exchange(m_watched[trigger.watch * m_players.seats + seat], now);
        std::int64_t passed
            = now > before ? multiplesUpTo(now, trigger.amount) - multiplesUpTo(before, trigger.amount) : 0;
        for (passed = std::min<std::int64_t>(passed, maxFirings - std::ssize(run.firings)); passed > 0;
             --passed)
            run.addFiring({sentence, owners});
    }
}

SeatSet Interpreter::holding(const Condition& condition, SeatSet seats, Run& run) const
{
    switch (condition.word) {
    case Condition::Word::None:
        return run.world.count(condition.subject) == 0 ? seats : SeatSet();
    case Condition::Word::Some:
        return run.world.count(condition.subject) > 0 ? seats : SeatSet();
    case Condition::Word::Covered:
        return run.things.isCovered(condition.subject, condition.cover) ? seats : SeatSet();
    case Condition::Word::On:
    case Condition::Word::Counter:
        break;
    }
    for (int seat = 0; seat < m_players.seats; ++seat) {
        if (seats[seat] && condition.word == Condition::Word::On) {
            seats[seat] = run.world.isOn(seat, condition.subject);
        } else if (seats[seat]) {
            const std::int64_t value = valueOf(condition.subject, seat, run.world);
            seats[seat] = value >= condition.atLeast && value < condition.below;
        }
    }
    return seats;
}

std::int64_t Interpreter::valueOf(int counter, int seat, const World& world) const
{
    if (counter == secondsCounter)
        return m_steps / m_clock.stepsPerSecond();
    return counter < m_program->builtInCounters() ? world.counter(seat, counter)
                                                  : m_counters[slotOf(seat, counter)];
}

bool Interpreter::isShared(int counter) const
{
    return counter >= m_program->builtInCounters() && m_program->counters[counter].isShared;
}

bool Interpreter::isEveryones(int counter) const
{
    if (counter >= m_program->builtInCounters())
        return m_players.areCrew && isShared(counter);
    return counter == secondsCounter
        || (counter >= firstOwnCounter
            && m_program->vocabulary->counters[counter - firstOwnCounter].isEveryones);
}

int Interpreter::keeperOf(int seat, int counter) const
{
    if (isEveryones(counter))
        return 0;
    return isTeams(counter) ? m_players.teams.firstOfSide(seat) : seat;
}

std::size_t Interpreter::slotOf(int seat, int counter) const
{
    return (counter - m_program->builtInCounters()) * m_players.seats + keeperOf(seat, counter);
}

} // namespace quarters::logic
