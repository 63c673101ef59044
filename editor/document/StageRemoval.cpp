#include "editor/document/StageRemoval.h"

#include "gamecore/logic/Wording.h"

#include <algorithm>

namespace quarters {

namespace {

/// Gives false if the condition then says nothing any more.
bool moveUpOneStage(Record& condition, const StageLeadIn& removed)
{
    if (valueOr<std::string>(condition, "counter", {}) != removed.counter)
        return true;
    if (const int least = valueOr(condition, "atLeast", 0); least >= removed.stage) {
        condition.fields["atLeast"] = least - 1;
        if (const int* below = condition.find<int>("below"))
            condition.fields["below"] = *below - 1;
        if (least == 1)
            condition.fields.erase("atLeast");
    }
    return condition.fields.size() > 1;
}

} // namespace

std::optional<StageLeadIn> StageLeadIn::of(const Record& sentence)
{
    StageLeadIn leadIn;
    for (const Record& action : logic::clausesOf(sentence, logic::Part::Do)) {
        leadIn.layer = valueOr(action, "stage", leadIn.layer);
        if (leadIn.counter.empty())
            leadIn.counter = valueOr<std::string>(action, "add", {});
    }
    for (const Record& condition : logic::clausesOf(sentence, logic::Part::If)) {
        if (valueOr<std::string>(condition, "counter", {}) == leadIn.counter)
            leadIn.stage = valueOr(condition, "below", leadIn.stage);
    }
    const bool leadsIn = !leadIn.layer.empty() && leadIn.stage > 0 && !valueOr(sentence, "off", false);
    return leadsIn ? std::optional(leadIn) : std::nullopt;
}

void removeStage(RuleValues& values, const std::string& layer)
{
    auto& sentences = std::get<Records>(values.at("logic"));
    const auto leadsThere = [&](const Record& sentence) {
        const auto leadIn = StageLeadIn::of(sentence);
        return leadIn && leadIn->layer == layer;
    };
    const auto first = std::ranges::find_if(sentences, leadsThere);
    if (first == sentences.end())
        return;
    const StageLeadIn removed = *StageLeadIn::of(*first);
    std::erase_if(sentences, leadsThere);
    for (Record& sentence : sentences) {
        Records kept;
        for (Record condition : logic::clausesOf(sentence, logic::Part::If)) {
            if (moveUpOneStage(condition, removed))
                kept.push_back(std::move(condition));
        }
        if (sentence.fields.contains("if"))
            sentence.fields["if"] = std::move(kept);
    }
    if (std::ranges::none_of(sentences,
                             [](const Record& sentence) { return StageLeadIn::of(sentence).has_value(); })) {
        std::erase_if(std::get<Records>(values.at("counters")), [&](const Record& counter) {
            return valueOr<std::string>(counter, "name", {}) == removed.counter;
        });
    }
}

} // namespace quarters
