#include "gamecore/games/snake/Definition.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Match playedByExpert(std::vector<std::string> changes, std::uint64_t seed = 1)
{
    changes.insert(changes.begin(), {"wrap=false", "growthWait=1", "movesPerSecond=60"});
    return playedBy(setupOf(snake::definition(), changes, seed), {"expert"}, ticksPerHour);
}

std::string setting(const std::string& key, int value)
{
    return key + '=' + std::to_string(value);
}

} // namespace

TEST_CASE("the expert fills any open board with even sides")
{
    Random random(1);
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        const int width = 2 * random.between(2, 5);
        const int height = 2 * random.between(2, 4);
        const int x = random.below(width - 1);
        const int y = random.below(height);
        std::vector changes{setting("width", width), setting("height", height),
                            "starts=[[" + std::to_string(x) + ',' + std::to_string(y) + "]]"};
        for (const char* key : {"growthWait", "startLength", "fruitCount"})
            changes.push_back(setting(key, random.between(1, 6)));

        const Match match = playedByExpert(changes, seed);
        CHECK(match.status().outcome == Outcome::Won);
        CHECK(shown(match, "length") == width * height);
    }
}

TEST_CASE("the expert needs far fewer moves than going round and round the board")
{
    constexpr int cells = 16 * 16;
    const Match match = playedByExpert({"width=16", "height=16"});
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(shown(match, "moves") < cells * cells / 8); // A fixed round takes a quarter of the square.
}

TEST_CASE("with odd sides or walls the expert fills most of the board, and the game ends")
{
    const std::string walls = R"(walls=["","","..###","..#","","","",".......#"])";
    const std::vector<std::vector<std::string>> levels{{"width=9", "height=11"},
                                                       {"width=9", "height=11", "wrap=true"},
                                                       {"width=10", "height=10", walls},
                                                       {"width=10", "height=10", walls, "growthWait=3"}};
    for (const auto& level : levels) {
        std::int64_t lengths = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const Match match = playedByExpert(level, seed);
            CHECK(match.isOver());
            lengths += shown(match, "length");
        }
        CHECK(lengths / 3 >= 80);
    }
}

TEST_CASE("the expert's game ends even if a fruit lies in a dead end, or the snake never grows")
{
    CHECK(playedByExpert({"width=8", "height=8", R"(walls=[".#",".#",".#"])"}).isOver());
    const Match neverGrows = playedByExpert({"width=6", "height=6", "growthWait=0"});
    CHECK(neverGrows.isOver());
    CHECK(shown(neverGrows, "fruits") >= 36);
}

TEST_CASE("the expert wins every shipped level for one that has a goal and no logic")
{
    int levels = 0;
    for (const Preset& preset : shippedPresets(snake::definition())) {
        if (std::get<int>(preset.rules.at("fruitGoal")) == 0 || std::get<int>(preset.rules.at("players")) > 1
            || !std::get<Records>(preset.rules.at("logic")).empty())
            continue;
        ++levels;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            INFO(preset.name, ", seed ", seed);
            const Match match
                = playedBy(Setup::of(snake::definition(), preset.rules, seed), {"expert"}, ticksPerHour);
            CHECK(match.status().outcome == Outcome::Won);
        }
    }
    CHECK(levels >= 2);
}

} // namespace quarters::test
