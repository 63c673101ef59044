// Stored replays must play to the same end in every later release and under every compiler.
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

TEST_CASE("every game has golden replays, and they still play as recorded")
{
    std::set<const GameDefinition*> covered;
    for (const auto& file : filesBelow(sourcePath("tests/golden/replays"))) {
        INFO(file.string());
        Playback playback(readReplay(contentsOf(file), catalog()));
        CHECK_NOTHROW(playback.runToEnd());
        CHECK(playback.match().ticks() > Replay::hashPeriod);
        covered.insert(&playback.match().definition());
    }
    CHECK(covered.size() == catalog().size());
}

} // namespace quarters::test
