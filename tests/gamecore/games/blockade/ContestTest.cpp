#include "gamecore/games/blockade/Contest.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/games/blockade/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Match matchOnMap(std::string_view map)
{
    const GameDefinition& game = blockade::definition();
    return Match(Setup::of(game, readPreset(map, {&game}).rules, 1));
}

} // namespace

TEST_CASE("a contest map opens as a level, with its start cells")
{
    Match match = matchOnMap("7 5\n#######\n#2 # 1#\n#     #\n#     #\n#######\n");
    CHECK(shown<Cells>(match, "heads") == Cells{{5, 1}, {1, 1}});
    CHECK(std::get<CellGrid>(match.setup().rules.at("walls")).toRows()[1] == "#..#..#");

    play(match, 6); // Both face a wall, so they set off downwards.
    CHECK(shown<Cells>(match, "heads") == Cells{{5, 2}, {1, 2}});
}

TEST_CASE("a map smaller than the smallest arena is padded with wall")
{
    const Match match = matchOnMap("4 2\n1   \n   2");
    CHECK(std::get<CellGrid>(match.setup().rules.at("walls")).toRows()
          == std::vector<std::string>{"....#", "....#", "#####", "#####", "#####"});
}

TEST_CASE("a map reads the same with Windows line endings and stray blanks")
{
    CHECK(matchOnMap("\r\n 5  3 \r\n#####  \r\n1   2\t\r\n#####\r\n\r\n").setup()
          == matchOnMap("5 3\n#####\n1   2\n#####\n").setup());
}

TEST_CASE("a map reads the same from a mail or a code fence")
{
    const Setup clean = matchOnMap("5 3\n#####\n1   2\n     \n").setup();
    CHECK(std::get<CellGrid>(clean.rules.at("walls")).toRows()[2] == ".....");
    CHECK(matchOnMap("Ada wrote:\n> 5 2\n> #####\n> 1   2\n").setup()
          == matchOnMap("5 2\n#####\n1   2").setup());
    CHECK(matchOnMap("```text\n5 3\n#####\n1   2\n     \n```").setup() == clean);
    CHECK(blockade::readContestMap("3 3\n111\n101\n111\n").count == 0);
}

TEST_CASE("a broken map is refused with its cause, and other text is not taken for a map")
{
    const auto causeFor
        = [](std::string_view map) { return refusalOf([&] { blockade::readContestMap(map); }); };
    CHECK(mentions(causeFor("3 2\n1 2\n"), "ends after 1 of its 2 rows"));
    CHECK(mentions(causeFor("3 1\n1 2\n###\n"), "more than its 1 rows"));
    CHECK(mentions(causeFor("3 2\n1 2\n##\n"), "Row 2 of the board must be 3 cells wide, not 2"));
    CHECK(mentions(causeFor("3 1\n1 2#\n"), "must be 3 cells wide, not 4"));
    CHECK(mentions(causeFor("3 1\n1x2\n"), "may hold only"));
    CHECK(mentions(causeFor("3 1\n1  \n"), "player 2 once, not 0 times"));
    CHECK(mentions(causeFor("3 1\n112\n"), "player 1 once, not 2 times"));
    CHECK(mentions(causeFor("0 1\n"), "from 1 to 255"));
    CHECK(mentions(causeFor("4000000000 4000000000\n"), "from 1 to 255"));
    CHECK(blockade::readContestMap(R"({"game": "blockade"})").count == 0);
    CHECK(blockade::readContestMap("").count == 0);
}

} // namespace quarters::test
