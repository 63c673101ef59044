// Rules of every kind, for testing the editor apart from any game.
#pragma once

#include "editor/document/FilledCells.h"
#include "editor/document/RulesDocument.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/RuleList.h"

namespace quarters::test {

struct SampleRules {
    enum class Mood : std::uint8_t { Calm, Wild };
    struct Level {
        int from = 0;
        int delay = 500'000;
    };

    int width = 8;
    int height = 6;
    int depth = 6;
    int pace = 150;
    int startLevel = 1;
    bool wrap = true;
    Mood mood = Mood::Calm;
    std::string letters;
    std::vector<Level> levels{{0, 1'000'000}, {10, 800'000}, {20, 600'000}};
    CellGrid walls;
    CellGrid rubble;
    Starts starts;

    static Rule named(const char* key, Rule rule = {})
    {
        rule.key = key;
        rule.label = Text::literal(std::string("The ") + key);
        rule.help = Text::literal(std::string("All about ") + key);
        return rule;
    }

    static void describe(RuleList<SampleRules>& list)
    {
        const GridShape arena{.widthKey = "width", .heightKey = "height"};
        list.group(Text::literal("Arena"));
        list.add(&SampleRules::width,
                 named("width", {.unit = Text::literal("cells"), .minimum = 4, .maximum = 255}));
        list.add(&SampleRules::height, named("height", {.minimum = 4, .maximum = 255}));
        list.add(&SampleRules::depth, named("depth", {.minimum = 4, .maximum = 255}));
        list.add(&SampleRules::pace,
                 named("pace", {.maximum = 1000, .decimals = 2, .minimumMeans = Text::literal("Off")}));
        list.add(&SampleRules::startLevel,
                 named("startLevel", {.minimum = 1, .maximum = 9, .isStartLevel = true}));
        list.add(&SampleRules::wrap, named("wrap"));
        list.add(
            &SampleRules::mood,
            named("mood", {.choices = {{"calm", Text::literal("Calm")}, {"wild", Text::literal("Wild")}}}));
        list.add(&SampleRules::letters, named("letters", {.maximum = 5, .alphabet = "ABC"}));
        list.group(Text::literal("Level"));
        list.add(
            &SampleRules::levels, named("levels", {.minimum = 1, .maximum = 6}),
            {{&Level::from, named("from", {.maximum = 100'000, .ascending = true})},
             {&Level::delay, named("delay", {.maximum = 9'000'000, .decimals = 3, .logarithmic = true})}});
        list.add(&SampleRules::walls, named("walls", {.grid = arena}));
        list.add(&SampleRules::rubble,
                 named("rubble",
                       {.grid = {.widthKey = "width", .heightKey = "height", .anchor = Anchor::Bottom}}));
        list.add(&SampleRules::starts, named("starts", {.maximum = 2, .grid = arena}));
    }

    Problems check() const
    {
        Problems problems;
        for (const auto& [start, heading] : starts) {
            if (walls.isFilled(start))
                problems.push_back({"starts", Text::literal("A start is inside a wall."), start});
        }
        return problems;
    }
};

inline const Schema& sampleSchema()
{
    static const Schema schema = RuleList<SampleRules>::described().schema();
    return schema;
}

inline const Rule& sampleRule(std::string_view key)
{
    return *sampleSchema().find(key);
}

/// The rows of a drawing, parted by spaces.
inline QString drawn(const RulesDocument& document, std::string_view key)
{
    return QString::fromStdString(
        joined(drawingOf(*document.schema().find(key), document.values()).toRows(), " "));
}

} // namespace quarters::test
