#include "editor/document/Stages.h"

#include "gamecore/logic/Wording.h"

#include <algorithm>
#include <set>

namespace quarters {

namespace {

/// Those that play heeds: none of a sentence that is switched off, and none that is switched off itself.
Records clausesInForce(const Record& sentence, logic::Part part)
{
    Records clauses = logic::isOff(sentence) ? Records() : clausesOf(sentence, part);
    std::erase_if(clauses, logic::isOff);
    return clauses;
}

/// The layer that the sentence goes on to. It is empty if there is none.
std::string stageOf(const Record& sentence)
{
    std::string stage;
    for (const Record& action : clausesInForce(sentence, logic::Part::Do)) {
        if (const auto* layer = action.find<std::string>("stage"); layer != nullptr)
            stage = *layer;
    }
    return stage;
}

/// The least that the designer's own counters hold when the sentence fires. That is what its conditions ask
/// for, or what other sentences add on the same trigger.
std::map<std::string, int> countsOnFiring(const Record& sentence, const Records& all, const Rule& counterName)
{
    std::map<std::string, int> counts;
    for (const Record& other : all) {
        const bool firesWithIt = &other != &sentence && clausesInForce(other, logic::Part::If).empty()
            && clausesInForce(other, logic::Part::When) == clausesInForce(sentence, logic::Part::When);
        for (const Record& action : firesWithIt ? clausesInForce(other, logic::Part::Do) : Records()) {
            if (const auto* counter = action.find<std::string>("add"))
                counts[*counter] += action.find<int>("by") != nullptr ? *action.find<int>("by") : 1;
        }
    }
    for (const logic::Part part : {logic::Part::When, logic::Part::If}) {
        for (const Record& clause : clausesInForce(sentence, part)) {
            const auto* counter = clause.find<std::string>("counter");
            if (const int* least = clause.find<int>("atLeast"); counter != nullptr && least != nullptr)
                counts[*counter] = std::max(counts[*counter], *least);
        }
    }
    for (const Choice& builtIn : counterName.choices)
        counts.erase(builtIn.key);
    return counts;
}

/// Whether it needs neither a thing that the player meets nor a counter that tells the stages apart.
bool firesInAnyStage(const Record& sentence)
{
    const RuleValues& trigger = clausesOf(sentence, logic::Part::When).front().fields;
    const auto asksCounter = [](const Record& condition) { return condition.fields.contains("counter"); };
    return !trigger.contains("touched") && !trigger.contains("destroyed")
        && std::ranges::none_of(clausesInForce(sentence, logic::Part::If), asksCounter);
}

Record sentenceAtTheStart(Records actions)
{
    return {{{"when", Records{{{{"after", 0}}}}}, {"do", std::move(actions)}}};
}

} // namespace

std::vector<std::string> stagesIn(const RuleValues& rules)
{
    std::set<std::string> staged;
    for (const Record& sentence : std::get<Records>(rules.at("logic")))
        staged.insert(stageOf(sentence));
    std::vector<std::string> stages;
    for (const Record& layer : std::get<Records>(rules.at("layers"))) {
        if (const std::string& name = *layer.find<std::string>("name");
            !name.empty() && staged.contains(name))
            stages.push_back(name);
    }
    return stages;
}

void startAtStage(const std::string& stage, const Schema& schema, RuleValues& rules)
{
    auto& sentences = std::get<Records>(rules.at("logic"));
    const auto arrival = std::ranges::find(sentences, stage, stageOf);
    if (arrival == sentences.end())
        return;

    Records counting;
    const Rule& counterName = *findRule(schema.find("counters")->columns, "name");
    for (const auto& [counter, count] : countsOnFiring(*arrival, sentences, counterName))
        counting.push_back({{{"add", counter}, {"by", count}}});
    // What happens where the trigger was belongs to the stage before.
    Records actions = clausesInForce(*arrival, logic::Part::Do);
    std::erase_if(actions, [](const Record& action) {
        const auto* place = action.find<std::string>("at");
        return action.fields.contains("end") || (place != nullptr && *place == "here");
    });

    // Whatever ends an earlier stage by itself would lead back.
    std::vector<std::string> passed = stagesIn(rules);
    passed.erase(std::ranges::find(passed, stage), passed.end());
    passed.push_back(stage);
    for (Record& sentence : sentences) {
        if (std::ranges::count(passed, stageOf(sentence)) > 0 && firesInAnyStage(sentence))
            sentence.fields["off"] = true;
    }
    if (!counting.empty())
        sentences.push_back(sentenceAtTheStart(std::move(counting)));
    sentences.push_back(sentenceAtTheStart(std::move(actions)));
}

} // namespace quarters
