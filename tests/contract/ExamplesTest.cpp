// The presets that show what things and logic can do.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::test {

// To record one: quarters-cli play GAME --preset NAME --record tests/examples/GAME/FILE.qreplay, with a
// player or inputs.
TEST_CASE("every preset with things or logic has a replay that wins it, and doing nothing does not")
{
    int examples = 0;
    for (const auto& file : filesBelow(sourcePath("resources/presets"))) {
        const Preset preset = readPreset(contentsOf(file), catalog());
        const auto hasRecords = [](const auto& entry) {
            const auto* records = std::get_if<Records>(&entry.second);
            return records != nullptr && !records->empty();
        };
        if (std::ranges::none_of(preset.rules, hasRecords))
            continue;
        INFO(file.string());
        ++examples;
        auto proof = sourcePath("tests/examples") / preset.game / file.filename();
        Playback playback(readReplay(contentsOf(proof.replace_extension(replayExtension)), catalog()));
        playback.runToEnd();
        const MatchPlan& plan = playback.replay().plan;
        CHECK(plan.setup.rules == preset.rules);
        CHECK(playback.match().status().outcome == Outcome::Won);
        CHECK(!preset.briefing.goal.empty());
        CHECK(warningsOf(plan.setup).empty());

        Lineup idle = plan.lineup;
        idle[0].clear();
        CHECK(playedBy(plan.setup, idle, 3 * ticksPerMinute).status().outcome != Outcome::Won);
    }
    CHECK(examples == std::ssize(filesBelow(sourcePath("tests/examples"))));
}

} // namespace quarters::test
