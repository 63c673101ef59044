#include "tests/gamecore/solver/ActionLevels.h"

#include "app/formats/PresetFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Session.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <map>

namespace quarters::test {

MatchPlan snakeRoom(const std::vector<std::string>& rows, const std::string& sentences,
                    const std::vector<std::string>& more)
{
    std::string drawn;
    for (const std::string& row : rows)
        drawn.append(drawn.empty() ? "'" : ", '").append(row).append("'");
    std::vector<std::string> changes{
        "width=" + std::to_string(rows.front().size()),
        "height=" + std::to_string(rows.size()),
        "wrap=false",
        "fruitCount=0",
        "movesPerSecond=5",
        "speedKeys=false",
        "startLength=2",
        "rankBy=time",
        quoting("starts", "[[2, 0, 'right']]"),
        quoting("kinds",
                "[{'name': 'key', 'symbol': 'k', 'touch': 'collect'},"
                " {'name': 'door', 'symbol': 'd', 'touch': 'solid'}, {'name': 'exit', 'symbol': 'e'},"
                " {'name': 'crate', 'symbol': 'c', 'touch': 'push'}, {'name': 'target', 'symbol': 't'},"
                " {'name': 'spikes', 'symbol': 'x', 'touch': 'deadly'},"
                " {'name': 'coin', 'symbol': 'o', 'touch': 'collect', 'points': 5}]"),
        quoting("layers", "[{'name': 'room', 'rows': [" + drawn + "]}]"),
        quoting("logic", "[" + sentences + "]")};
    changes.insert(changes.end(), more.begin(), more.end());
    return actionLevel("snake", changes);
}

MatchPlan actionLevel(const std::string& game, const std::vector<std::string>& changes,
                      const std::vector<std::string>& opponents)
{
    return {setupOf(findGame(catalog(), game), changes), lineupAgainst(opponents)};
}

MatchPlan exampleLevel(const std::string& game, const std::string& name)
{
    const GameDefinition& definition = findGame(catalog(), game);
    const Preset preset
        = readPreset(contentsOf(sourcePath("resources/presets") / game / (name + ".json")), catalog());
    return {Setup::of(definition, preset.rules, 1), lineupAgainst(preset.opponents)};
}

solver::Settings untilFirstWin(std::int64_t positions)
{
    return {.maxPositions = positions, .stopsAtFirstWin = true};
}

Replay firstWinOf(const MatchPlan& plan)
{
    const solver::Answer answer = solver::solve(plan, untilFirstWin());
    REQUIRE(answer.win);
    return answer.win->replay;
}

Match playedInASession(const Replay& replay)
{
    Session session(replay.plan);
    for (Input input; session.match().ticks() < replay.ticks && !session.match().isOver(); input.clear()) {
        appendEventsAt(session.match().ticks(), replay.inputs, input);
        std::erase_if(input, [](const ButtonEvent& event) { return event.seat != 0; });
        session.step(input);
    }
    CHECK(session.replay() == replay);
    return session.match();
}

void checkPaceOf(const Replay& replay)
{
    std::vector<Ticks> presses;
    std::map<int, Ticks> lastOfKey;
    std::string faults;
    const auto require = [&faults](bool holds, const char* limit) { faults += holds ? "" : limit; };
    for (const auto& [tick, event] : replay.inputs) {
        if (event.seat != 0)
            continue;
        const Ticks since
            = lastOfKey.contains(event.button) ? tick - lastOfKey[event.button] : ticksPerMinute;
        require(tick % 3 == 0, "grid ");
        require(since >= 3, "hold ");
        if (!event.pressed)
            continue;
        require(since >= (replay.plan.setup.game->buttons[event.button].key == "drop" ? 30 : 9), "key ");
        require(presses.empty() || tick - presses.back() >= 6, "gap ");
        require(presses.size() < 8 || tick - presses[presses.size() - 8] >= ticksPerSecond, "second ");
        presses.push_back(tick);
        lastOfKey[event.button] = tick;
    }
    CHECK(faults == "");
}

} // namespace quarters::test
