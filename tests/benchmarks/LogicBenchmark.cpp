// What a level's logic costs with no window: crowds of moving things under 200 sentences, and a puzzle's
// position copied and stepped, as a solver does it. Times are CPU time.
#include "gamecore/Catalog.h"
#include "gamecore/games/snake/Puzzle.h"
#include "tests/support/LogicLevels.h"
#include "tests/support/SourceTree.h"

#include <ctime>
#include <iomanip>
#include <iostream>

namespace {

using namespace quarters;
using namespace quarters::test;

constexpr double microsecondsPerTick = 1e6 / ticksPerSecond;

double cpuMicroseconds()
{
    return 1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Four kinds that move in four ways, and never harm the player.
std::string kinds()
{
    return quoting("kinds",
                   "[{'name':'a','motion':'bounce','heading':'upLeft','speed':8},"
                   " {'name':'b','motion':'bounce','heading':'right','speed':5},"
                   " {'name':'c','motion':'bounce','heading':'down','speed':12},"
                   " {'name':'d','motion':'chase','speed':2}, {'name':'never'}]");
}

/// The first sentences make the crowd. The others use every sort of trigger in turn.
std::string sentences(int things)
{
    std::string list;
    for (const char* kind : {"a", "b", "c", "d"}) {
        list += std::string("{'when':{'after':0},'do':[{'spawn':'") + kind
            + "','count':" + std::to_string(things / 4) + "}]},";
    }
    for (int sentence = 4; sentence < logic::maxSentences; ++sentence) {
        const std::string kind(1, static_cast<char>('a' + sentence % 4));
        const std::string counter = "'n" + std::to_string(sentence % 16) + "'";
        const std::array triggers{"'every':" + std::to_string(1 + sentence % 5),
                                  "'touched':'" + kind + "'",
                                  "'none':'" + kind + "'",
                                  "'on':'" + kind + "'",
                                  "'counter':" + counter + ",'atLeast':" + std::to_string(sentence),
                                  "'rises':" + counter + ",'by':1000",
                                  "'destroyed':'" + kind + "'"};
        list += "{'when':{" + triggers[sentence % triggers.size()]
            + "},'if':[{'none':'never'}],'do':[{'add':" + counter + "}]},";
    }
    list.pop_back();
    return quoting("logic", '[' + list + ']');
}

void measureCrowd(const char* game, std::vector<std::string> rules, int things)
{
    rules.push_back(kinds());
    rules.push_back(sentences(things));
    const Match start(setupOf(findGame(catalog(), game), rules));
    Ticks ticks = 0;
    const double began = cpuMicroseconds();
    while (ticks < 6000) {
        Match match = start;
        play(match, 600);
        ticks += match.ticks();
    }
    const double each = (cpuMicroseconds() - began) / static_cast<double>(ticks);
    int made = 0;
    for (const auto& [kind, count] : shown<Inspection::Counts>(start, "things"))
        made += static_cast<int>(count);
    std::cout << game << ", " << made << " things: " << each << " µs a tick, "
              << static_cast<int>(microsecondsPerTick / each) << " times real time\n";
}

void measurePuzzle()
{
    const GameDefinition& game = findGame(catalog(), "snake");
    const std::vector<Preset> presets = shippedPresets(game);
    const Match match(Setup::of(game, std::ranges::find(presets, "Warehouse", &Preset::name)->rules, 1));
    const snake::Snake& start = snake::snakeIn(match.game());

    constexpr int steps = 2'000'000;
    Random random(1);
    Events events;
    std::array positions{start, start};
    int made = 0;
    const double began = cpuMicroseconds();
    for (int step = 0; step < steps; ++step) {
        snake::Snake& next = positions[(step + 1) % 2] = step % 64 == 0 ? start : positions[step % 2];
        events.clear();
        made += next.makeMove(static_cast<Direction>(random.below(4)), events) ? 1 : 0;
    }
    std::cout << "Warehouse, copied and stepped: " << (cpuMicroseconds() - began) / steps << " µs; "
              << 100 * static_cast<std::int64_t>(made) / steps << "% of the moves were open\n";
}

} // namespace

int main()
try {
    std::cout << std::fixed << std::setprecision(2);
    for (const int things : {500, 2000, 4000}) {
        measureCrowd("snake", {"width=120", "height=120"}, things);
        measureCrowd("blockade", {"width=120", "height=120"}, things);
        measureCrowd("asteroids", {"shielded=true"}, things);
        measureCrowd("invaders", {"shielded=true"}, things);
    }
    measurePuzzle();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
