// The replays of LAN matches that users have stored still open, and play to the same end.
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("the stored replays of LAN matches open and play to their end")
{
    for (const auto& [name, seats] : {std::pair("cli.qreplay", 2), std::pair("room.qreplay", 3)}) {
        const Replay replay = readReplay(contentsOf(sourcePath("tests/golden/lan") / name), catalog());
        Playback playback(replay);
        playback.runToEnd();
        CHECK(replay.plan.origin == Origin::Lan);
        CHECK(playback.match().format().seats == seats);
        CHECK(playback.match().isOver());
        CHECK(playback.match().hash() == replay.finalHash);
    }
}

} // namespace quarters::test
