#include "editor/form/TestStart.h"

#include "editor/document/Stages.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

namespace {

const Rule* firstRuleWhere(const Schema& schema, const auto& holds)
{
    const auto found = std::ranges::find_if(schema.rules, holds);
    return found != schema.rules.end() ? &*found : nullptr;
}

const Rule* playerStartsOf(const Schema& schema)
{
    return firstRuleWhere(schema, [](const Rule& rule) { return rule.kind == RuleKind::Starts; });
}

/// A game that counts its levels towards a goal has no last one of its own. Any other has a table of them.
int lastLevelOf(const RulesDocument& document, const Rule& start)
{
    const Schema& schema = document.schema();
    if (const Rule* goal = firstRuleWhere(schema, &Rule::countsLevels)) {
        const int count = document.value<int>(*goal);
        return count > 0 ? std::min(start.maximum, document.value<int>(start) + count - 1) : start.maximum;
    }
    const Rule* table = firstRuleWhere(schema, [](const Rule& rule) { return rule.kind == RuleKind::Table; });
    return table != nullptr ? static_cast<int>(document.value<Table>(*table).size()) : start.maximum;
}

/// The level still ends where it would have.
void startAtLevel(int level, const Schema& schema, RuleValues& rules)
{
    const int skipped = level - std::exchange(std::get<int>(rules.at(startLevelRuleOf(schema)->key)), level);
    if (const Rule* goal = firstRuleWhere(schema, &Rule::countsLevels)) {
        if (int& count = std::get<int>(rules.at(goal->key)); count > 0)
            count = std::max(1, count - skipped);
    }
}

/// Goes to the stage or the wave that brings that layer, if one does.
void startWithLayer(const std::string& layer, const Schema& schema, RuleValues& rules)
{
    if (std::ranges::count(stagesIn(rules), layer) > 0) {
        startAtStage(layer, schema, rules);
    } else if (const Rule* waves = firstRuleWhere(schema, &Rule::namesLayers)) {
        const Table& rows = std::get<Table>(rules.at(waves->key));
        if (const auto row = std::ranges::find(rows, layer, &TableRow::layer); row != rows.end())
            startAtLevel(static_cast<int>(row - rows.begin()) + 1, schema, rules);
    }
}

/// The first player keeps their heading unless the game objects to it, as to one that faces a wall.
void startAtCell(Cell cell, const Schema& schema, RuleValues& rules)
{
    auto& starts = std::get<Starts>(rules.at(playerStartsOf(schema)->key));
    starts.resize(std::max<std::size_t>(1, starts.size()));
    starts.front().cell = cell;
    for (int heading = 0; heading < std::ssize(headingKeys) && !validate(schema, rules).empty(); ++heading)
        starts.front().heading = static_cast<Direction>(heading);
}

} // namespace

const Rule* startLevelRuleOf(const Schema& schema)
{
    return firstRuleWhere(schema, &Rule::isStartLevel);
}

std::vector<TestStart> TestStart::allIn(const RulesDocument& document)
{
    std::vector<TestStart> all{{}};
    if (playerStartsOf(document.schema()) != nullptr)
        all.push_back({.from = From::Cursor});
    if (document.board() != nullptr) {
        for (const std::string& stage : stagesIn(document.values()))
            all.push_back({.from = From::Stage, .stage = stage});
    }
    if (const Rule* start = startLevelRuleOf(document.schema())) {
        for (int level = document.value<int>(*start) + 1; level <= lastLevelOf(document, *start); ++level)
            all.push_back({.from = From::Level, .level = level});
    }
    return all;
}

RuleValues TestStart::rulesFor(const RulesDocument& document, const LevelCursor& cursor) const
{
    RuleValues rules = document.values();
    switch (from) {
    case From::Beginning:
        break;
    case From::Cursor:
        if (!cursor.layer().empty())
            startWithLayer(cursor.layer(), document.schema(), rules);
        startAtCell(cursor.cell(), document.schema(), rules);
        break;
    case From::Stage:
        startAtStage(stage, document.schema(), rules);
        break;
    case From::Level:
        startAtLevel(level, document.schema(), rules);
        break;
    }
    return rules;
}

} // namespace quarters
