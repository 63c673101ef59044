// A snake that comes back after a crash.
#include "gamecore/Catalog.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/snake/Snake.h"
#include "gamecore/match/Session.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// The first snake runs into the top edge, and comes back in tick 78 with its tail down to [18, 5].
Setup returningBeside(const std::string& rivalStart)
{
    return setupOf(findGame(catalog(), "snake"),
                   {"width=30", "height=30", "wrap=false", "players=2", "movesPerSecond=10",
                    "timeLimitSeconds=60", "comeBackSeconds=1", R"(walls=["*"])",
                    R"(starts=[[18,2,"up"],)" + rivalStart + "]"});
}

const snake::Racer& racerIn(const Match& match, int seat)
{
    return GameWrapper<snake::Snake>::unwrap(match.game()).racer(seat);
}

} // namespace

TEST_CASE("a snake that comes back kills no rival, however near that is")
{
    for (int x = 0; x <= 12; ++x) {
        for (int y = 2; y <= 5; ++y) {
            CAPTURE(x);
            CAPTURE(y);
            Match match(returningBeside("[" + std::to_string(x) + "," + std::to_string(y) + R"(,"right"])"));
            play(match, 78);
            CHECK(racerIn(match, 0).isOnBoard());
            // Until the rival is at the right edge.
            while (racerIn(match, 1).trail.head().x < 29 && racerIn(match, 1).isOnBoard())
                match.step({});
            CHECK(racerIn(match, 1).isOnBoard());
        }
    }
}

TEST_CASE("a rival that circles on the start cannot put a return off")
{
    std::string circling;
    for (int move = 9; move < 40; ++move) {
        constexpr std::array turns{"down", "left", "up", "right"};
        circling += std::to_string(6 * move) + " 2 " + turns[(move - 9) % 4] + "\n";
    }
    Setup setup = returningBeside(R"([9,2,"right"])");
    Match corrected(setup);
    play(corrected, 130, circling);
    CHECK(shown<Inspection::Numbers>(corrected, "lengths") == Inspection::Numbers{4, 4});

    setup.revision = 1;
    Match first(setup);
    play(first, 130, circling);
    CHECK(shown<Inspection::Numbers>(first, "lengths") == Inspection::Numbers{0, 4});
}

TEST_CASE("a snake that has come back turns solid once it has set off and is clear of its rivals")
{
    Match match(returningBeside(R"([3,20,"right"])"));
    play(match, 137);
    CHECK(racerIn(match, 0).isIntangible);
    play(match, 8);
    CHECK(!racerIn(match, 0).isIntangible);
}

TEST_CASE("a new match gets the newest revision, and one that is continued keeps its own")
{
    Setup old = returningBeside(R"([5,4,"right"])");
    CHECK(old.revision == 2);
    old.revision = 1;
    Session fresh({old});
    Session continued({.plan = {old}}, Match(old));
    for (int tick = 0; tick < 78; ++tick) {
        fresh.step();
        continued.step();
    }
    CHECK(fresh.replay().plan.setup.revision == 2);
    CHECK(racerIn(fresh.match(), 1).isOnBoard());
    CHECK(continued.replay().plan.setup.revision == 1);
    CHECK(!racerIn(continued.match(), 1).isOnBoard());
}

} // namespace quarters::test
