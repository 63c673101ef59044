#include "gamecore/solver/action/Progress.h"

#include "gamecore/logic/Interpreter.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace quarters::solver {

using logic::Action;
using logic::Condition;
using logic::Trigger;

namespace {

constexpr int worthOfAFirstFiring = 2 * Sight::step;
constexpr int worthOfAStage = 20 * Sight::step;
constexpr int worthOfACover = 3 * Sight::step;
constexpr int mostStepsInACounter = 50;

} // namespace

Progress::Sentences firedForFirstSeat(const Events& events)
{
    Progress::Sentences fired;
    for (const SentenceFired& firing : events.firings) {
        if (firing.seats[0])
            fired.set(firing.sentence);
    }
    return fired;
}

void ProgressReader::read(Sight& sight, int targetsCovered, Progress& progress)
{
    if (std::exchange(progress.round, sight.round) != sight.round) {
        progress.fired.reset();
        progress.standing = 0;
        ++progress.chapter;
    }
    progress.earned
        += std::max<std::int64_t>(0, std::exchange(progress.workLeft, sight.workLeft) - sight.workLeft);
    if (m_way.program() == nullptr || sight.sentences == nullptr)
        return;

    count(sight);
    const bool isReset
        = std::ranges::any_of(m_way.program()->sentences, [&](const logic::Sentence& sentence) {
              return progress.justFired[sentence.number] && does(sentence, Action::Word::Stage)
                  && (progress.fired[sentence.number]
                      || std::ranges::count(m_way.leadingSentences(), &sentence) == 0);
          });
    const bool hasMovedOn = creditFirings(progress);
    creditThingsGone(progress, isReset);

    const Aims::Numbers wanted = wantedKinds(sight, progress);
    for (SeenThing& thing : sight.things)
        thing.isWanted = thing.isWanted || wanted[thing.kind];
    const std::int64_t standing
        = worthOfCounters(sight) + worthOfBarriers() + std::int64_t{worthOfACover} * targetsCovered;
    // What a step forward uses up, such as a key or a whole stage, is not lost.
    const std::int64_t change = standing - std::exchange(progress.standing, standing);
    progress.earned += hasMovedOn ? std::max<std::int64_t>(0, change) : change;
    sight.situation = situationOf(sight, progress);
}

void ProgressReader::count(const Sight& sight)
{
    const logic::Program& program = *m_way.program();
    m_counts.assign(program.kinds.size(), 0);
    std::copy_n(sight.builtInCounts.begin(), program.builtInKinds(), m_counts.begin());
    m_toDo = m_counts;
    for (const SeenThing& thing : sight.things) {
        if (thing.kind >= program.builtInKinds()) {
            ++m_counts[thing.kind];
            m_toDo[thing.kind] += std::max(1, thing.hitsLeft);
        }
    }
}

/// Of the score or one of the designer's counters. The game's guide sees to its own.
std::int64_t ProgressReader::valueOf(int counter, const Sight& sight) const
{
    return counter == logic::scoreCounter ? sight.score : sight.sentences->counter(0, counter);
}

bool ProgressReader::mayHold(const Condition& condition, const Sight& sight) const
{
    if (condition.word == Condition::Word::None)
        return m_counts[condition.subject] == 0;
    if (condition.word != Condition::Word::Counter)
        return m_counts[condition.subject] > 0;
    if (condition.subject != logic::scoreCounter && condition.subject < m_way.program()->builtInCounters())
        return true;
    const std::int64_t value = valueOf(condition.subject, sight);
    return value >= condition.atLeast && value < condition.below;
}

bool ProgressReader::wouldHelp(const Action& action, const Sight& sight) const
{
    if (!m_way.leads(action))
        return false;
    if (action.word == Action::Word::Remove || action.word == Action::Word::Change)
        return m_counts[action.subject] > 0;
    const auto ceiling = m_way.ceilings().find(action.subject);
    if (action.word == Action::Word::Add && ceiling != m_way.ceilings().end())
        return mayHold(
            {.word = Condition::Word::Counter, .subject = action.subject, .below = ceiling->second}, sight);
    return true;
}

Aims::Numbers ProgressReader::wantedKinds(const Sight& sight, const Progress& progress) const
{
    const logic::Program& program = *m_way.program();
    Aims::Numbers wanted = m_way.prizes();
    for (int number = 0; const logic::Kind& kind : program.kinds) {
        const bool canBeCleared
            = kind.touch == logic::Touch::Collect || kind.hits > 0 || number < program.builtInKinds();
        wanted[number] = wanted[number] || (m_way.aims().toClear[number] && canBeCleared);
        ++number;
    }
    for (const logic::Sentence* sentence : m_way.leadingSentences()) {
        const Trigger& trigger = sentence->trigger;
        const bool isOnAThing
            = trigger.word == Trigger::Word::Touched || trigger.word == Trigger::Word::Destroyed;
        const bool isUsedUp = isOnAThing
            && (program.kinds[trigger.subject].touch == logic::Touch::Collect
                || trigger.word == Trigger::Word::Destroyed);
        // A thing that the trigger uses up may itself be what a condition waits to see gone.
        const auto holds = [&](const Condition& condition) {
            return mayHold(condition, sight)
                || (isUsedUp && condition.word == Condition::Word::None
                    && condition.subject == trigger.subject);
        };
        const auto helps = [&](const Action& action) { return wouldHelp(action, sight); };
        if ((sentence->isOnce && progress.fired[sentence->number])
            || !std::ranges::all_of(sentence->conditions, holds)
            || std::ranges::none_of(sentence->actions, helps))
            continue;
        if (isOnAThing)
            wanted.set(trigger.subject);
        else if (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::On)
            wanted.set(trigger.condition.subject);
        for (const Condition& condition : sentence->conditions)
            wanted[condition.subject] = wanted[condition.subject] || condition.word == Condition::Word::On;
    }
    return wanted;
}

std::int64_t ProgressReader::worthOfCounters(const Sight& sight) const
{
    const auto worthOf = [](std::int64_t value, std::int64_t end) {
        return value * Sight::step * mostStepsInACounter
            / std::max<std::int64_t>(mostStepsInACounter, std::abs(end));
    };
    std::int64_t worth = 0;
    for (const auto& [counter, ceiling] : m_way.ceilings()) {
        if (counter == logic::scoreCounter || counter >= m_way.program()->builtInCounters())
            worth += worthOf(std::min(valueOf(counter, sight), ceiling), ceiling);
    }
    for (const auto& [counter, floor] : m_way.floors())
        worth -= worthOf(std::max(valueOf(counter, sight), floor), floor);
    return worth;
}

/// Only those count that a sentence can take away.
std::int64_t ProgressReader::worthOfBarriers() const
{
    Aims::Numbers removable;
    for (const logic::Sentence* sentence : m_way.leadingSentences()) {
        for (const Action& action : sentence->actions) {
            if ((action.word == Action::Word::Remove || action.word == Action::Word::Change)
                && m_way.aims().barriers[action.subject])
                removable.set(action.subject);
        }
    }
    std::int64_t worth = 0;
    for (int kind = 0; kind < std::ssize(m_counts); ++kind)
        worth -= removable[kind] ? 2 * Sight::step * std::min(m_counts[kind], mostStepsInACounter) : 0;
    return worth;
}

bool ProgressReader::creditFirings(Progress& progress) const
{
    const Progress::Sentences fresh = std::exchange(progress.justFired, {}) & ~progress.fired;
    progress.fired |= fresh;
    bool hasMovedOn = false;
    for (const logic::Sentence* sentence : m_way.leadingSentences()) {
        if (!fresh[sentence->number])
            continue;
        hasMovedOn = true;
        const bool isStage = does(*sentence, Action::Word::Stage);
        progress.earned += isStage ? worthOfAStage : worthOfAFirstFiring;
        progress.chapter += isStage ? 1 : 0;
    }
    return hasMovedOn;
}

void ProgressReader::creditThingsGone(Progress& progress, bool isReset) const
{
    progress.toDo.resize(m_toDo.size());
    for (int number = 0; const logic::Kind& kind : m_way.program()->kinds) {
        // A thing that goes by itself has not been collected.
        const bool isErrand = kind.lastsMs == 0
            && (kind.hits > 0
                || (kind.touch == logic::Touch::Collect && kind.motion != logic::Motion::Drift));
        const bool counts = m_way.aims().toClear[number] || (isErrand && m_way.aims().needed[number]);
        const int gone = std::exchange(progress.toDo[number], m_toDo[number]) - m_toDo[number];
        if (counts && (gone > 0 || isReset))
            progress.earned += std::int64_t{Sight::step} * gone;
        ++number;
    }
}

std::uint64_t ProgressReader::situationOf(const Sight& sight, const Progress& progress) const
{
    const logic::Program& program = *m_way.program();
    // Things that move by themselves would make every moment a new situation.
    std::uint64_t things = 0;
    for (const SeenThing& thing : sight.things) {
        const bool stays = program.kinds[thing.kind].motion == logic::Motion::Still;
        const Cell cell = stays ? thing.cell : Cell();
        things += scramble(goldenGamma * (thing.kind + 1U) + (std::uint64_t{1} << 32U) * thing.hitsLeft
                           + 65'536U * cell.y + cell.x);
    }
    Hash hash = Hash().add(sight.situation).add(things).add(sight.builtInCounts.front());
    for (const logic::Sentence& sentence : program.sentences)
        hash.add(progress.fired[sentence.number]);
    for (int counter = program.builtInCounters(); counter < std::ssize(program.counters); ++counter)
        hash.add(valueOf(counter, sight));
    return hash.value();
}

} // namespace quarters::solver
