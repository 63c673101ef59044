#include "gamecore/match/Ghost.h"

#include "gamecore/Catalog.h"
#include "gamecore/match/Session.h"
#include "tests/support/Levels.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// The presses come in the first tick.
void raceFor(Ticks ticks, Match& match, Ghost& ghost, std::string_view inputs = {})
{
    for (; ticks > 0 && !match.isOver(); --ticks) {
        play(match, 1, std::exchange(inputs, {}));
        ghost.follow(match);
    }
}

bool showsOnBoard(const Ghost& ghost, const Match& match)
{
    Frame plain;
    match.draw(plain);
    Frame haunted = plain;
    ghost.draw(match, haunted);
    return static_cast<const FrameParts&>(haunted) != plain;
}

} // namespace

TEST_CASE("in a race the pace is the time behind or ahead, and a new match starts it again")
{
    const Replay run = runOf(straightLevel("", 8)); // Two seconds.
    Ghost ghost(run, 0, Text::literal("Ann"));

    Match slow(run.plan.setup);
    raceFor(120, slow, ghost, "0 1 slower\n0 1 slower");
    CHECK(ghost.pace().value.english() == "0.0 s");
    raceFor(60, slow, ghost);
    CHECK(ghost.pace() == Readout{Text::literal("Ann"), ghost.pace().value, Color::Red});
    CHECK(ghost.pace().value.english() == "+1.0 s");

    Match quick(run.plan.setup);
    raceFor(600, quick, ghost, "0 1 faster\n0 1 faster\n0 1 faster\n0 1 faster");
    CHECK(ghost.pace().value.english()
          == "−" + Text::number((run.ticks - quick.ticks()) / 6, 1).english() + " s");
    CHECK(ghost.pace().color == Color::Green);
}

TEST_CASE("by score the pace is the points ahead at the same tick")
{
    const Setup setup = setupOf(findGame(catalog(), "tetris"));
    Ghost ghost(recordedGame({setup, {"casual"}}, 1200), 0, {});
    Match idle(setup);
    raceFor(300, idle, ghost);
    CHECK(ghost.pace().value.english()
          == "−" + std::to_string(playedBy(setup, {"casual"}, 300).status().scores[0]));
}

TEST_CASE("a ghost is on the board only where chance deals the same")
{
    for (const char* id : {"snake", "asteroids", "invaders"}) {
        INFO(id);
        const auto isShown = [&](const char* rule, std::uint64_t seed) {
            const GameDefinition& game = findGame(catalog(), id);
            Ghost ghost(recordedGame({setupOf(game, {rule}, 1), {"casual"}}, 3000), 0, {});
            Match match(setupOf(game, {rule}, seed));
            raceFor(200, match, ghost);
            return showsOnBoard(ghost, match);
        };
        CHECK(isShown("fixedSeed=0", 1));
        CHECK(isShown("fixedSeed=5", 9));
        CHECK(!isShown("fixedSeed=0", 9));
    }
    const Preset placedFruit = straightLevel("");
    CHECK(showsOnBoard(Ghost(runOf(placedFruit, {}, 1), 0, {}), Match(runOf(placedFruit, {}, 9).plan.setup)));
}

TEST_CASE("any game can be taken over at any moment, as practice whose record still checks")
{
    for (const GameDefinition* game : catalog()) {
        const Replay recorded = recordedGame({setupOf(*game), everydayLineup(*game)}, 1500);
        for (const Ticks moment : {0, 600, 777}) {
            INFO(game->id, " at ", moment);
            Playback watched(recorded);
            while (watched.match().ticks() < moment)
                watched.step();
            Session session = Session::takingOver(recorded, watched.match());
            CHECK(session.match().hash() == watched.match().hash());
            CHECK(session.plan().origin == Origin::Practice);
            CHECK(session.plan().lineup.front().empty());
            for (int tick = 0; tick < 700; ++tick)
                session.step();
            CHECK_NOTHROW(Playback(session.replay()).runToEnd());
        }
    }
}

} // namespace quarters::test
