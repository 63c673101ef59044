#include "gamecore/solver/action/WayToWin.h"

#include <algorithm>

namespace quarters::solver {

using logic::Action;
using logic::Condition;
using logic::Trigger;

bool does(const logic::Sentence& sentence, Action::Word word)
{
    return std::ranges::count(sentence.actions, word, &Action::word) > 0;
}

WayToWin::WayToWin(const logic::Program* program, const Aims& ownAims, std::optional<int> banned)
    : m_program(program)
    , m_aims(ownAims)
{
    if (program == nullptr)
        return;
    for (int number = 0; const logic::Kind& kind : program->kinds) {
        // What moves and can be shot is a foe, and whatever sweeps it away is a power-up.
        const bool staysDeadly
            = kind.touch == logic::Touch::Deadly && (kind.motion == logic::Motion::Still || kind.hits == 0);
        if (kind.isObstacle() || staysDeadly)
            m_aims.barriers.set(number);
        // The game's own goal may need more of its own kinds, as a number of fruit does.
        m_aims.needed[number] = number < program->builtInKinds() && number > 0 && ownAims.hasOwnTask;
        ++number;
    }
    // Each sentence that leads has needs of its own, so it goes round until it learns nothing more.
    const auto knowledge = [this] { return m_leading.size() + m_aims.needed.count(); };
    for (std::optional<std::size_t> known; known != knowledge();) {
        known = knowledge();
        for (const logic::Sentence& sentence : program->sentences) {
            if (sentence.number != banned && !does(sentence, Action::Word::Lose)
                && std::ranges::count(m_leading, &sentence) == 0
                && std::ranges::any_of(sentence.actions,
                                       [this](const Action& action) { return leads(action); }))
                noteNeedsOf(sentence);
        }
        notePrizes();
    }
    // A counter that has to be both above and below something tells stages apart.
    std::erase_if(m_floors, [this](const auto& floor) { return m_ceilings.contains(floor.first); });
}

bool WayToWin::leads(const Action& action) const
{
    using enum Action::Word;
    switch (action.word) {
    case Win:
        return true;
    case Add:
        return action.amount > 0 ? m_aims.toRaise[action.subject] : m_floors.contains(action.subject);
    case Place:
        return isNeededIn(m_program->layers[action.subject]);
    case Stage: // Going back to a layer of the start is a penalty.
        return m_program->layers[action.subject].isLater;
    case Remove:
        return m_aims.toClear[action.subject] || m_aims.barriers[action.subject];
    case Change:
        return m_aims.needed[action.object] || m_aims.toClear[action.subject]
            || (m_aims.barriers[action.subject] && !m_aims.barriers[action.object]);
    case Spawn:
        return m_aims.needed[action.subject];
    default:
        return false;
    }
}

bool WayToWin::isNeededIn(const logic::Layer& layer) const
{
    return std::ranges::any_of(layer.things,
                               [this](const logic::Placement& thing) { return m_aims.needed[thing.kind]; });
}

void WayToWin::noteNeedsOf(const logic::Sentence& sentence)
{
    m_leading.push_back(&sentence);
    const Trigger& trigger = sentence.trigger;
    if (trigger.word == Trigger::Word::Destroyed && trigger.subject < m_program->builtInKinds())
        m_aims.toClear.set(trigger.subject);
    if (trigger.word == Trigger::Word::Touched || trigger.word == Trigger::Word::Destroyed)
        m_aims.needed.set(trigger.subject);
    else if (trigger.word == Trigger::Word::Rises)
        noteCeiling(trigger.subject, std::int64_t{trigger.amount} * (sentence.isOnce ? 1 : 100));
    else if (trigger.word == Trigger::Word::Becomes)
        noteNeed(trigger.condition);
    else
        m_aims.lastsUntil = std::max<Ticks>(m_aims.lastsUntil, ticksFromMs(trigger.amount));
    for (const Condition& condition : sentence.conditions)
        noteNeed(condition);
}

void WayToWin::noteNeed(const Condition& condition)
{
    if (condition.word == Condition::Word::None) {
        m_aims.toClear.set(condition.subject);
    } else if (condition.word != Condition::Word::Counter) {
        m_aims.needed.set(condition.subject);
    } else if (condition.atLeast != Condition().atLeast) {
        noteCeiling(condition.subject, condition.atLeast);
    } else if (condition.subject >= m_program->builtInCounters()) {
        const auto floor = m_floors.emplace(condition.subject, condition.below - 1).first;
        floor->second = std::min(floor->second, condition.below - 1);
    }
    if (condition.word == Condition::Word::Covered) {
        m_aims.needed.set(condition.cover);
        m_covers.emplace(condition.subject, condition.cover);
    }
}

void WayToWin::noteCeiling(int counter, std::int64_t value)
{
    if (counter == logic::secondsCounter) {
        m_aims.lastsUntil = std::max(m_aims.lastsUntil, value * ticksPerSecond);
        return;
    }
    m_aims.toRaise.set(counter);
    const auto ceiling = m_ceilings.emplace(counter, value).first;
    ceiling->second = std::max(ceiling->second, value);
}

void WayToWin::notePrizes()
{
    for (int number = 0; const logic::Kind& kind : m_program->kinds) {
        const bool pays = (kind.points > 0 && m_aims.toRaise[logic::scoreCounter])
            || (kind.leaves != logic::noKind && m_aims.needed[kind.leaves]);
        if (pays && !kind.losesIfTouched && !kind.losesIfDestroyed
            && (kind.touch == logic::Touch::Collect || kind.hits > 0)) {
            m_prizes.set(number);
            m_aims.needed.set(number);
        }
        ++number;
    }
}

} // namespace quarters::solver
