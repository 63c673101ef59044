#include "editor/parts/StageChain.h"

#include "editor/document/StageRemoval.h"
#include "editor/parts/Endings.h"
#include "editor/parts/PartMarks.h"
#include "editor/parts/PartWords.h"

#include <algorithm>

namespace quarters {

namespace {

/// The name after that word in the first clause that has the word. It is empty if none has.
std::string nameAfter(const std::string& word, const Records& clauses)
{
    const auto found
        = std::ranges::find_if(clauses, [&](const Record& clause) { return clause.fields.contains(word); });
    return found != clauses.end() ? valueOr<std::string>(*found, word, {}) : std::string();
}

void overlay(CellGrid& board, const CellGrid& drawing, Anchor anchor)
{
    const CellGrid whole = drawing.resized(board.width(), board.height(), anchor);
    for (const Cell cell : whole.filledCells())
        board.set(cell, whole.at(cell));
}

CellGrid drawingOfLastStage(const logic::Board& board, const RuleValues& values, const ReadyPart& part)
{
    const Anchor anchor = board.vocabulary->anchor;
    const Cell size = board.sizeIn(values);
    const std::string lastLayer = StageChain(recordsIn(values, "logic")).lastLayer();
    CellGrid drawing(size.x, size.y);
    for (const std::string& key : *part.stage) {
        if (const auto* start = std::get_if<CellGrid>(&values.at(key)); start != nullptr && lastLayer.empty())
            overlay(drawing, *start, anchor);
    }
    // Only the program knows which layers wait for a wave.
    const auto program = board.programOf(values);
    for (std::size_t index = 0; const Record& layer : recordsIn(values, "layers")) {
        const bool isAtStart = !program->layers[index++].isLater;
        if (lastLayer.empty() ? isAtStart : nameOfRecord(layer) == lastLayer)
            overlay(drawing, valueOr(layer, "rows", CellGrid()), anchor);
    }
    return drawing.cropped(anchor);
}

/// Gives the stage its own value of each rule that the part names, so that the designer can change it there.
Records settingsOfNextStage(const Schema& schema, const RuleValues& values, const ReadyPart& part)
{
    const Records& sentences = recordsIn(values, "logic");
    const std::string lastLayer = StageChain(sentences).lastLayer();
    const auto leadIn = std::ranges::find_if(sentences, [&](const Record& sentence) {
        return !lastLayer.empty() && nameAfter("stage", actionsIn(sentence)) == lastLayer;
    });
    Records settings;
    for (const std::string& key : *part.stage) {
        RuleValue value = values.at(key);
        for (const Record& action : leadIn != sentences.end() ? actionsIn(*leadIn) : Records()) {
            if (valueOr<std::string>(action, "set", {}) == key)
                value = action.fields.at("to");
        }
        if (const Rule& rule = *schema.find(key); rule.settable != Settable::No && value != rule.defaultValue)
            settings.push_back({{{"set", key}, {"to", value}}});
    }
    return settings;
}

/// The clock and the game's own counters carry on, so a trigger on them must fire again for each stage.
void makeTriggerRepeat(const Schema& schema, Record& ending)
{
    Record& trigger = std::get<Records>(ending.fields.at("when")).front();
    const auto counter = valueOr<std::string>(trigger, "counter", {});
    if (const int delay = valueOr(trigger, "after", 0); delay > 0)
        trigger = {{{"every", delay}}};
    else if (const int least = valueOr(trigger, "atLeast", 0);
             least > 0 && std::ranges::count(builtInNames(schema, NameOf::Counter), counter) > 0)
        trigger = {{{"rises", counter}, {"by", least}}};
}

/// The ending, for that range of cleared stages alone. Without a `below`, the range is open.
Record forStages(Record ending, const std::string& counter, int atLeast, std::optional<int> below)
{
    Records conditions = conditionsIn(ending);
    std::erase_if(conditions, [&](const Record& clause) {
        return valueOr<std::string>(clause, "counter", {}) == counter;
    });
    Record& range = conditions.emplace_back(Record{{{"counter", counter}}});
    if (atLeast > 0)
        range.fields["atLeast"] = atLeast;
    if (below)
        range.fields["below"] = *below;
    ending.fields["if"] = std::move(conditions);
    return ending;
}

Record withActionsForWin(Record ending, const Records& leadOn)
{
    Records actions = leadOn;
    std::ranges::copy_if(actionsIn(ending), std::back_inserter(actions), [](const Record& action) {
        return !action.fields.contains("end") && !action.fields.contains("say");
    });
    ending.fields["do"] = std::move(actions);
    return ending;
}

} // namespace

StageChain::StageChain(const Records& sentences)
{
    for (const Record& sentence : sentences) {
        if (const auto leadIn = StageLeadIn::of(sentence)) {
            m_counter = leadIn->counter;
            m_layers[leadIn->stage] = leadIn->layer;
        }
    }
}

int StageChain::stageOfEnding(const Record& ending) const
{
    for (const Record& condition : conditionsIn(ending)) {
        if (!m_counter.empty() && valueOr<std::string>(condition, "counter", {}) == m_counter)
            return valueOr(condition, "atLeast", 0);
    }
    return 0;
}

int StageChain::stageOfLayer(const std::string& layer) const
{
    const auto found
        = std::ranges::find_if(m_layers, [&](const auto& entry) { return entry.second == layer; });
    return found != m_layers.end() ? found->first : 0;
}

std::string addStage(const Schema& schema, const logic::Board& board, RuleValues& values,
                     const ReadyPart& part)
{
    const StageChain stages(recordsIn(values, "logic"));
    const int next = stages.last() + 1;
    Record layer = recordsIn(part.rules, "layers").front();
    layer.fields["rows"] = drawingOfLastStage(board, values, part);
    const std::string title = translatedName(nameOfRecord(layer)) + ' ' + std::to_string(next + 1);
    std::string name = addNamed(schema, values, NameOf::Layer, title, layer).value();

    std::string counter = stages.counter();
    if (const Record& declared = recordsIn(part.rules, "counters").front(); counter.empty())
        counter = addNamed(schema, values, NameOf::Counter, translatedName(nameOfRecord(declared)), declared)
                      .value();

    Records leadOn{{{{"stage", name}}}, {{{"add", counter}}}, {{{"say", title}}}};
    std::ranges::move(settingsOfNextStage(schema, values, part), std::back_inserter(leadOn));

    // A condition sees what an earlier sentence has just done. So a later stage's endings must come first, or
    // clearing one stage would clear the next in the same tick.
    auto& sentences = std::get<Records>(values.at("logic"));
    Records leadingOn;
    auto afterLastWin = sentences.end();
    for (auto sentence = sentences.begin(); sentence != sentences.end(); ++sentence) {
        if (!wins(*sentence))
            continue;
        makeTriggerRepeat(schema, *sentence);
        leadingOn.push_back(withActionsForWin(forStages(*sentence, counter, next - 1, next), leadOn));
        *sentence = forStages(*sentence, counter, next, std::nullopt);
        afterLastWin = sentence + 1;
    }
    sentences.insert(afterLastWin, leadingOn.begin(), leadingOn.end());
    return name;
}

void restartCountersAtEachStage(const Schema& schema, RuleValues& values)
{
    const std::vector<std::string> own = ownNames(schema, values, NameOf::Counter);
    auto& sentences = std::get<Records>(values.at("logic"));
    const StageChain stages(sentences);
    for (Record& ending : sentences) {
        if (stages.stageOfLayer(nameAfter("stage", actionsIn(ending))) == 0)
            continue;
        Records conditions = whenDone(ending);
        std::ranges::copy(conditionsIn(ending), std::back_inserter(conditions));
        auto& actions = std::get<Records>(ending.fields.at("do"));
        for (const Record& condition : conditions) {
            const auto counter = valueOr<std::string>(condition, "counter", {});
            const int least = valueOr(condition, "atLeast", 0);
            const auto changesIt
                = [&](const Record& action) { return valueOr<std::string>(action, "add", {}) == counter; };
            if (least > 0 && std::ranges::count(own, counter) > 0 && std::ranges::none_of(actions, changesIt))
                actions.push_back({{{"add", counter}, {"by", -least}}});
        }
    }
}

} // namespace quarters
