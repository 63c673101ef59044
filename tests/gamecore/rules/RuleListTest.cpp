#include "gamecore/rules/RuleList.h"

#include "gamecore/rules/Fingerprint.h"
#include "gamecore/rules/Validation.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters {

namespace {

struct Stage {
    int from = 0;
    int speed = 10;
};

enum class Mood : std::uint8_t { Calm, Wild };

struct EveryKind {
    int size = 4;
    bool fog = false;
    Mood mood = Mood::Wild;
    std::string word;
    std::vector<Stage> stages{{0, 10}, {5, 20}};
    CellGrid heap;
    Starts marks;

    static void describe(RuleList<EveryKind>& list)
    {
        const GridShape square{.widthKey = "size", .heightKey = "size", .anchor = Anchor::Bottom};
        list.add(&EveryKind::size, {.key = "size", .minimum = 2, .maximum = 9});
        list.add(&EveryKind::fog, {.key = "fog"});
        list.add(&EveryKind::mood, {.key = "mood", .choices = {{"calm"}, {"wild"}}});
        list.add(&EveryKind::word, {.key = "word", .maximum = 3, .alphabet = "AB"});
        list.add(&EveryKind::stages, {.key = "stages", .minimum = 1, .maximum = 3},
                 {{&Stage::from, {.key = "from", .maximum = 99, .ascending = true}},
                  {&Stage::speed, {.key = "speed", .minimum = 1, .maximum = 500, .decimals = 1}}});
        list.add(&EveryKind::heap, {.key = "heap", .grid = square});
        list.add(&EveryKind::marks, {.key = "marks", .maximum = 1, .grid = square});
    }

    Problems check() const
    {
        return fog && mood == Mood::Calm ? Problems{{"fog", Text::literal("Not in a calm.")}} : Problems();
    }
};

Schema everyKind()
{
    return RuleList<EveryKind>::described().schema();
}

RuleValues changed(RuleValues changes)
{
    changes.merge(everyKind().defaults());
    return changes;
}

std::string complaints(const RuleValues& changes)
{
    return Refusal(validate(everyKind(), changed(changes))).what();
}

} // namespace

TEST_CASE("values reach the members that they describe, and a grid is padded from its anchor")
{
    const EveryKind rules = RuleList<EveryKind>::described().read(changed(
        {{"size", 3}, {"mood", "calm"}, {"stages", Table{{0, 7}}}, {"heap", CellGrid::fromRows({"#"})}}));
    CHECK(rules.size == 3);
    CHECK(rules.mood == Mood::Calm);
    REQUIRE(rules.stages.size() == 1);
    CHECK(rules.stages[0].speed == 7);
    CHECK(rules.heap.toRows() == std::vector<std::string>{"...", "...", "#.."});
}

TEST_CASE("each kind of rule is checked")
{
    CHECK(complaints({}).empty());
    CHECK(complaints({{"mood", "sad"}}) == R"(mood: "sad" is not one of: calm, wild.)");
    CHECK(complaints({{"word", "AC"}}) == R"(word: "AC" may hold only the letters AB.)");
    CHECK(complaints({{"word", "ABAB"}}) == "word: The number of letters must be from 0 to 3, not 4.");
    CHECK(complaints({{"stages", Table()}}) == "stages: The table is empty. It needs at least one row.");
    CHECK(complaints({{"stages", Table{{0, 501}}}})
          == "stages: Row 1, speed: 50.1 is out of range: it must be from 0.1 to 50.");
    CHECK(complaints({{"stages", Table{{3, 1}, {3, 1}}}})
              .starts_with("stages: Row 2, from: 3 is out of order"));
    CHECK(complaints({{"heap", CellGrid(5, 1)}}) == "heap: The drawing is 5×1, which does not fit in 4×4.");
    CHECK(complaints({{"marks", Starts(2)}}).starts_with("marks: The number of cells"));
}

TEST_CASE("a cell may lie in any corner of its arena, and past no edge")
{
    for (const Cell corner : Cells{{0, 0}, {3, 0}, {0, 3}, {3, 3}})
        CHECK(complaints({{"marks", Starts{{corner}}}}).empty());
    for (const Cell outside : Cells{{-1, 0}, {0, -1}, {4, 3}, {3, 4}})
        CHECK(complaints({{"marks", Starts{{outside}}}}).ends_with("is outside the 4×4 arena."));
}

TEST_CASE("a fingerprint tells each place of a cell from the others")
{
    std::set<std::string> prints;
    for (const Cell cell : Cells{{0, 0}, {1, 0}, {0, 1}, {1, 1}})
        prints.insert(fingerprint(everyKind(), changed({{"marks", Starts{{cell}}}})));
    CHECK(prints.size() == 4);
}

TEST_CASE("a game's own checks run only on values that are each in range")
{
    CHECK(complaints({{"fog", true}, {"mood", "calm"}}) == "fog: Not in a calm.");
    CHECK(complaints({{"fog", true}, {"mood", "calm"}, {"size", -1}})
          == "size: -1 is out of range: it must be from 2 to 9.");
}

TEST_CASE("a fingerprint follows the values, not the padding of a grid")
{
    const auto printOf = [](const RuleValues& changes) { return fingerprint(everyKind(), changed(changes)); };
    CHECK(printOf({{"size", 5}}) != printOf({}));
    CHECK(printOf({{"heap", CellGrid(4, 4)}}) == printOf({}));
    CHECK(printOf({{"heap", CellGrid::fromRows({"...", "#.."})}})
          == printOf({{"heap", CellGrid::fromRows({"#"})}}));
    CHECK(printOf({{"heap", CellGrid::fromRows({"#", "."})}})
          != printOf({{"heap", CellGrid::fromRows({"#"})}}));
}

TEST_CASE("a rule or a column that is added later splits no table")
{
    Schema later = everyKind();
    later.rules.push_back({.key = "added", .defaultValue = 3});
    later.rules[4].columns.push_back({.key = "extra", .defaultValue = 8});
    RuleValues values = later.defaults();
    values["stages"] = Table{{0, 7, 8}};
    CHECK(fingerprint(later, values) == fingerprint(everyKind(), changed({{"stages", Table{{0, 7}}}})));
}

} // namespace quarters
