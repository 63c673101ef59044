#include "gamecore/solver/findings/Hurdles.h"

#include "gamecore/solver/action/Progress.h"

#include <algorithm>

namespace quarters::solver {

using logic::Action;
using logic::Condition;
using logic::Trigger;

namespace {

/// A timer fires whatever the player does, unless it waits for the player to stand somewhere.
bool isPlayersDoing(const logic::Sentence& sentence)
{
    const Trigger& trigger = sentence.trigger;
    if (trigger.word == Trigger::Word::After || trigger.word == Trigger::Word::Every)
        return std::ranges::count(sentence.conditions, Condition::Word::On, &Condition::word) > 0;
    if (trigger.word == Trigger::Word::Rises)
        return trigger.subject != logic::secondsCounter;
    return trigger.word != Trigger::Word::Becomes || trigger.condition.word != Condition::Word::Counter
        || trigger.condition.subject != logic::secondsCounter;
}

/// The words are empty unless a sentence that never fires proves them. With an `if`, it proves nothing of a
/// thing.
Text withoutTheThingOf(const logic::Sentence& sentence, const logic::Program& program)
{
    const Trigger& trigger = sentence.trigger;
    const auto nameOf = [&program](int kind) { return Text::literal(program.kinds[kind].name); };
    if (!sentence.conditions.empty())
        return {};
    if (trigger.word == Trigger::Word::Touched
        || (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::On)) {
        return phrase("Solver", "It can be won without the %1.")
            .arg(
                nameOf(trigger.word == Trigger::Word::Touched ? trigger.subject : trigger.condition.subject));
    }
    if (trigger.word == Trigger::Word::Destroyed)
        return phrase("Solver", "It can be won without destroying the %1.").arg(nameOf(trigger.subject));
    if (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::None)
        return phrase("Solver", "It can be won without clearing every %1.")
            .arg(nameOf(trigger.condition.subject));
    if (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::Covered)
        return phrase("Solver", "It can be won without covering every %1.")
            .arg(nameOf(trigger.condition.subject));
    return {};
}

/// The other sentences that lead to the same stage.
std::vector<int> alternativesTo(const logic::Sentence& sentence, const logic::Program& program)
{
    std::vector<int> others;
    const auto stage = std::ranges::find(sentence.actions, Action::Word::Stage, &Action::word);
    if (stage == sentence.actions.end())
        return others;
    const auto isSame = [&stage](const Action& action) {
        return action.word == stage->word && action.subject == stage->subject;
    };
    for (const logic::Sentence& other : program.sentences) {
        if (std::ranges::any_of(other.actions, isSame))
            others.push_back(other.number);
    }
    return others;
}

} // namespace

std::vector<Hurdle> hurdlesOn(const WayToWin& way)
{
    const auto wins = [](const logic::Sentence* sentence) { return does(*sentence, Action::Word::Win); };
    // Several sentences that win are ways that were meant. A single one is passed by if the game's own goal
    // wins.
    const bool mayAvoidTheWin
        = way.aims().hasOwnTask && std::ranges::count_if(way.leadingSentences(), wins) == 1;
    std::vector<const logic::Sentence*> sentences = way.leadingSentences();
    std::ranges::sort(sentences, {}, &logic::Sentence::number);

    std::vector<Hurdle> hurdles;
    for (const logic::Sentence* sentence : sentences) {
        if (!isPlayersDoing(*sentence) || (wins(sentence) && !mayAvoidTheWin))
            continue;
        const Text ofThing = withoutTheThingOf(*sentence, *way.program());
        const Text text = !ofThing.isEmpty()
            ? ofThing
            : phrase("Solver", "It can be won without sentence %1.").arg(sentence->number + 1);
        if (std::ranges::count(hurdles, text, &Hurdle::textIfAvoided) == 0)
            hurdles.push_back(
                {sentence->number, !ofThing.isEmpty(), text, alternativesTo(*sentence, *way.program())});
    }
    return hurdles;
}

std::vector<bool> hurdlesAvoidedIn(const Replay& replay, const std::vector<Hurdle>& hurdles)
{
    Progress::Sentences fired;
    Match match(replay.plan.setup);
    for (Input input; match.ticks() < replay.ticks; input.clear()) {
        appendEventsAt(match.ticks(), replay.inputs, input);
        match.step(input);
        fired |= firedForFirstSeat(match.lastEvents());
    }
    std::vector<bool> avoided;
    avoided.reserve(hurdles.size());
    const auto hasFired = [&fired](int sentence) { return fired.test(sentence); };
    for (const Hurdle& hurdle : hurdles)
        avoided.push_back(!hasFired(hurdle.sentence) && std::ranges::none_of(hurdle.alternatives, hasFired));
    return avoided;
}

} // namespace quarters::solver
