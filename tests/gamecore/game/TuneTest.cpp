#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a line has notes, holds and rests, and repeats")
{
    const Line line("A4 - . C#5 | - x |");
    CHECK(line.length() == 32);
    CHECK(*line.noteAt(0) == Note{0, 8, 0});
    CHECK(line.noteAt(4) == nullptr);
    CHECK(line.noteAt(8) == nullptr);
    CHECK(*line.noteAt(12) == Note{12, 12, 4});
    CHECK(*line.noteAt(24 + 3 * 32) == Note{24, 8, 0});
}

TEST_CASE("a wrong note or a short bar is named")
{
    CHECK(mentions(refusalOf([] { Line("A4 H4 |"); }), "H4 is not a note"));
    CHECK(mentions(refusalOf([] { Line("A4 B4 C5 |"); }), "do not fill the bar"));
}

TEST_CASE("every game has music whose lines end together, and which rises to the level and the danger")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        const Tune& tune = game->music();
        for (const Part& part : tune.parts)
            CHECK(tune.length() % part.line.length() == 0);
        CHECK(std::ranges::any_of(tune.parts, [](const Part& part) { return part.from.level > 1; }));
        CHECK(std::ranges::any_of(tune.parts, [](const Part& part) { return part.from.danger > 0; }));
        CHECK(tune.tempoIn({.level = 5}) > tune.tempoIn({}));
        CHECK(tune.tempoIn({.danger = Mood::tense}) > tune.tempoIn({}));
        CHECK(tune.tempoIn({1000, 1000}) < 3 * tune.beatsPerMinute / 2);
    }
}

TEST_CASE("every game starts calm, and gets tense for a player who does badly")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        std::map<std::string, std::vector<std::string>> trouble{
            {"snake", {"timeLimitSeconds=20"}},
            {"blockade", {R"(starts=[[1, 5, "right"], [25, 5, "left"]])"}}};
        Match match(setupOf(*game, trouble[game->id]));
        CHECK(match.game().mood(0).danger < Mood::tense);
        int danger = 0;
        while (!match.isOver() && danger < Mood::tense && match.ticks() < 20 * ticksPerMinute) {
            match.step({});
            danger = match.game().mood(0).danger;
        }
        CHECK(danger >= Mood::tense);
    }
}

} // namespace quarters::test
