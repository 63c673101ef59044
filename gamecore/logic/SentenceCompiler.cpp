// The part of the Compiler that reads sentences. Validation has seen that each record has its word and its
// fields.
#include "gamecore/base/Words.h"
#include "gamecore/logic/Compiler.h"
#include "gamecore/logic/Warnings.h"
#include "gamecore/logic/Wording.h"

#include <algorithm>

namespace quarters::logic {

void Compiler::addSentence(const Record& record)
{
    const int number = m_sentencesRead++;
    // A sentence that is switched off may be unfinished, so nothing that it names has to exist.
    if (isOff(record))
        return;
    Sentence sentence{.trigger = triggerOf(record.find<Records>("when")->front()),
                      .isOnce = valueOr(record, "once", false),
                      .number = number};
    for (const Record& condition : clausesOf(record, Part::If)) {
        if (!isOff(condition))
            sentence.conditions.push_back(conditionOf(condition));
    }
    for (const Record& action : clausesOf(record, Part::Do)) {
        if (!isOff(action))
            sentence.actions.push_back(actionOf(action));
    }
    warnOfOddities(record, sentence);
    m_program.canBeWon
        = m_program.canBeWon || std::ranges::count(sentence.actions, Action::Word::Win, &Action::word) > 0;
    noteWhatPlayersWant(sentence);
    m_program.sentences.push_back(std::move(sentence));
}

void Compiler::warnOfOddities(const Record& record, const Sentence& sentence) const
{
    const auto warn = [&](const Text& cause) { m_program.warnings.push_back(warningOn(sentence, cause)); };
    const bool usesHere = std::ranges::count(sentence.actions, Action::Where::Here, &Action::where) > 0;
    if (usesHere && !hasPlace(*m_program.vocabulary, record))
        warn(phrase("Logic", "This happens at no place, so \"here\" is just where the first player is."));
    if (std::ssize(clausesOf(record, Part::If)) == maxClauses)
        warn(phrase("Logic", "A sentence can have no more than these %1 conditions.").arg(maxClauses));
    if (std::ssize(clausesOf(record, Part::Do)) == maxClauses)
        warn(phrase("Logic", "A sentence can have no more than these %1 actions.").arg(maxClauses));
}

void Compiler::noteWhatPlayersWant(const Sentence& sentence)
{
    const bool loses = std::ranges::count(sentence.actions, Action::Word::Lose, &Action::word) > 0;
    const auto noteTouch = [&](int number) {
        Kind& kind = m_program.kinds[number];
        kind.losesIfTouched = kind.losesIfTouched || loses;
        kind.isWanted = !kind.losesIfTouched && kind.touch != Touch::Deadly && !kind.isObstacle();
    };
    const Trigger& trigger = sentence.trigger;
    if (trigger.word == Trigger::Word::Touched)
        noteTouch(trigger.subject);
    else if (trigger.word == Trigger::Word::Destroyed && loses)
        m_program.kinds[trigger.subject].losesIfDestroyed = true;
    else if (trigger.word == Trigger::Word::Becomes && trigger.condition.word == Condition::Word::On)
        noteTouch(trigger.condition.subject);
    for (const Condition& condition : sentence.conditions) {
        if (condition.word == Condition::Word::On)
            noteTouch(condition.subject);
    }
}

Condition Compiler::conditionOf(const Record& record)
{
    using enum Condition::Word;
    if (record.fields.contains("none"))
        return {None, kindNamed(record, "none")};
    if (record.fields.contains("some"))
        return {Some, kindNamed(record, "some")};
    if (record.fields.contains("on"))
        return {On, mapped(kindNamed(record, "on"))};
    if (record.fields.contains("covered"))
        return {Covered, kindNamed(record, "covered"), mapped(kindNamed(record, "by"))};

    Condition bounds{Condition::Word::Counter, counterNamed(record, "counter")};
    if (const int* least = record.find<int>("atLeast"))
        bounds.atLeast = *least;
    if (const int* most = record.find<int>("below"))
        bounds.below = *most;
    if (!record.fields.contains("atLeast") && !record.fields.contains("below"))
        report(phrase("Logic", R"("counter" needs "atLeast" or "below".)"));
    return bounds;
}

Trigger Compiler::triggerOf(const Record& record)
{
    using enum Trigger::Word;
    if (const int* milliseconds = record.find<int>("after"))
        return {.word = After, .amount = *milliseconds};
    if (const int* milliseconds = record.find<int>("every"))
        return {.word = Every, .amount = *milliseconds};
    if (record.fields.contains("touched"))
        return {Touched, kindNamed(record, "touched")};
    if (record.fields.contains("destroyed"))
        return {Destroyed, kindNamed(record, "destroyed")};
    if (record.fields.contains("rises"))
        return {Rises, counterNamed(record, "rises"), valueOr(record, "by", 1), {}, m_program.watches++};
    return {.word = Becomes, .condition = conditionOf(record)};
}

Action Compiler::actionOf(const Record& record)
{
    using enum Action::Word;
    if (const auto* outcome = record.find<std::string>("end"))
        return {*outcome == "win" ? Win : Lose};
    if (record.fields.contains("place"))
        return {Place, layerNamed(record, "place")};
    if (record.fields.contains("stage"))
        return {Stage, layerNamed(record, "stage")};
    if (record.fields.contains("set"))
        return settingOf(record);
    if (const auto* words = record.find<std::string>("say")) {
        m_program.sayings.push_back(*words);
        return {Say, static_cast<int>(m_program.sayings.size()) - 1};
    }
    for (const char* word : {"remove", "change", "spawn"}) {
        if (record.fields.contains(word))
            return thingsActionOf(record, word);
    }

    const int counter = counterNamed(record, "add");
    if (const auto builtIn = m_program.vocabulary->allCounters();
        counter < std::ssize(builtIn) && !builtIn[counter].canBeAddedTo)
        report(phrase("Logic", "Only the game can change its counter \"%1\".").arg(builtIn[counter].label),
               "add");
    return {.word = Add, .subject = counter, .amount = valueOr(record, "by", 1)};
}

Action Compiler::thingsActionOf(const Record& record, const std::string& word)
{
    const bool spawns = word == "spawn";
    Action action{.word = spawns ? Action::Word::Spawn : Action::Word::Remove,
                  .subject = kindNamed(record, word),
                  .amount = valueOr(record, "count", spawns ? 1 : 0)};
    if (word == "change") {
        action.word = Action::Word::Change;
        action.object = kindNamed(record, "into");
    }
    const auto place = valueOr<std::string>(record, "at", spawns ? "random" : "");
    if (place == "here") {
        action.where = Action::Where::Here;
    } else if (place == "random") {
        action.where = Action::Where::Random;
    } else if (spawns) {
        action.where = Action::Where::OnKind;
        action.object = kindNamed(record, "at");
    }
    return action;
}

Action Compiler::settingOf(const Record& record)
{
    const Rule* rule = findRule(m_rules, *record.find<std::string>("set"));
    auto& changed = m_program.changedRules;
    auto known = std::ranges::find(changed, rule, &ChangedRule::rule);
    if (known == changed.end())
        known = changed.insert(known, {rule, {m_values.at(rule->key)}});
    known->values.push_back(record.fields.at("to"));
    return {.word = Action::Word::Set,
            .subject = static_cast<int>(known - changed.begin()),
            .object = static_cast<int>(known->values.size()) - 1,
            .amount = valueOr(record, "for", 0)};
}

} // namespace quarters::logic
