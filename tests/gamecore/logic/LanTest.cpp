#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/game/Seats.h"
#include "gamecore/match/Playback.h"
#include "tests/support/Matches.h"
#include "tests/support/RandomLogic.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("under random logic, a guest who guesses ahead agrees with the host, and so does the replay")
{
    for (const GameDefinition* game : catalog()) {
        for (std::uint64_t seed = 1; seed <= 6 && game->rules.find("logic") != nullptr; ++seed) {
            CAPTURE(game->id);
            CAPTURE(seed);
            Random random(seed);
            const RuleValues forTwo = withSeats(*game, game->rules.defaults(), 2);
            SimulatedRoom room({Setup::of(*game, withRandomLogic(game->rules, forTwo, random), seed)});
            const SimulatedRoom::Member& host = room.add("Ann", 1, {});
            const SimulatedRoom::Member& guest = room.add("Bob", 1, {120, 20});
            const bool goesOn = room.begin();
            REQUIRE(guest.room.match() != nullptr);
            REQUIRE((goesOn || guest.match().match().isOver())); // A sentence may end it at once.
            // The room compares the members' hashes as it goes, and throws if they differ.
            room.runUntil([&] { return !guest.room.isPlaying(); }, 12 * ticksPerSecond);

            Playback playback(readReplay(writeReplay(guest.match().replay()), catalog()));
            playback.runToEnd();
            CHECK(playback.match().hash() == guest.match().match().hash());
            CHECK(host.match().replay().plan.setup.rules == guest.match().replay().plan.setup.rules);
        }
    }
}

} // namespace quarters::test
