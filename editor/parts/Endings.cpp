#include "editor/parts/Endings.h"

#include <algorithm>

namespace quarters {

namespace {

bool isTask(const Record& ending)
{
    return !whenDone(ending).empty();
}

/// The ending with another trigger. It still waits for its own task.
Record withTriggerOf(const Record& win, Record ending)
{
    addConditions(ending, whenDone(ending));
    addConditions(ending, conditionsIn(win));
    ending.fields["when"] = win.fields.at("when");
    return ending;
}

bool waitsFor(const Record& ending, const Record& win)
{
    const Records done = whenDone(win);
    return triggerIn(ending) == triggerIn(win)
        || (!done.empty() && std::ranges::count(conditionsIn(ending), done.front()) > 0);
}

/// Any of the tasks may be the last to be done, so each has a sentence that waits for all the others.
void joinTask(Records& endings, const Record& win)
{
    const Record forNewTask = withTriggerOf(win, endings.front());
    const bool hasFinish = !std::ranges::all_of(endings, isTask);
    for (Record& ending : endings)
        addConditions(ending, whenDone(win));
    if (!hasFinish)
        endings.push_back(forNewTask);
}

/// The tasks no longer end the level by themselves. A finish that is there already stays as a second way.
void joinFinish(Records& endings, const Record& win)
{
    const auto task = std::ranges::find_if(endings, isTask);
    const Record finish = withTriggerOf(win, task != endings.end() ? *task : endings.front());
    Records joined{finish};
    for (const Record& ending : endings) {
        const Record changed = isTask(ending) ? withTriggerOf(win, ending) : ending;
        if (!isTask(ending) || !std::ranges::is_permutation(conditionsIn(changed), conditionsIn(finish)))
            joined.push_back(changed);
    }
    endings = std::move(joined);
}

} // namespace

void addConditions(Record& sentence, const Records& conditions)
{
    for (const Record& condition : conditions) {
        if (std::ranges::count(conditionsIn(sentence), condition) == 0)
            std::get<Records>(sentence.fields.try_emplace("if", Records()).first->second)
                .push_back(condition);
    }
}

bool wins(const Record& sentence)
{
    const Record winning{{{"end", std::string("win")}}};
    return !valueOr(sentence, "off", false) && std::ranges::count(actionsIn(sentence), winning) > 0;
}

bool isEnding(const Record& sentence)
{
    const auto changesStage = [](const Record& action) { return action.fields.contains("stage"); };
    return wins(sentence)
        || (!valueOr(sentence, "off", false) && std::ranges::any_of(actionsIn(sentence), changesStage));
}

Records whenDone(const Record& ending)
{
    const Record& trigger = triggerIn(ending);
    for (const char* lasting : {"none", "covered", "counter"}) {
        if (trigger.fields.contains(lasting))
            return {trigger};
    }
    // An event is a task's trigger if a condition asks whether it was the last of its sort.
    const auto kind = valueOr(trigger, "touched", valueOr<std::string>(trigger, "destroyed", {}));
    for (const Record& condition : conditionsIn(ending)) {
        if (!kind.empty() && valueOr(condition, "none", valueOr<std::string>(condition, "by", {})) == kind)
            return {condition};
    }
    return {};
}

void joinGoal(Records& sentences, const Record& win, const std::function<bool(const Record&)>& joins)
{
    if (std::ranges::none_of(sentences, isEnding)) {
        sentences.push_back(win);
        return;
    }
    // The endings that do the same are joined as one group, which takes the place of the first of them.
    Records result;
    std::vector<Records> actionsSeen;
    const auto isJoined = [&](const Record& sentence) { return isEnding(sentence) && joins(sentence); };
    for (const Record& sentence : sentences) {
        const Records& actions = actionsIn(sentence);
        if (!isJoined(sentence)) {
            result.push_back(sentence);
        } else if (std::ranges::count(actionsSeen, actions) == 0) {
            actionsSeen.push_back(actions);
            Records group;
            std::ranges::copy_if(sentences, std::back_inserter(group), [&](const Record& other) {
                return isJoined(other) && actionsIn(other) == actions;
            });
            if (std::ranges::none_of(group, [&](const Record& ending) { return waitsFor(ending, win); }))
                isTask(win) ? joinTask(group, win) : joinFinish(group, win);
            std::ranges::move(group, std::back_inserter(result));
        }
    }
    sentences = std::move(result);
}

} // namespace quarters
