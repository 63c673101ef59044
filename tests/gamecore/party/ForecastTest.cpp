#include "gamecore/party/Forecast.h"

#include "gamecore/game/Seats.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("At a round trip of 150 ms every press shows at once, in the tick in which it comes to count")
{
    for (const GameDefinition* game : catalog()) {
        CAPTURE(game->id);
        SimulatedRoom room({setupOf(*game)});
        room.add("Ann", 0, {});
        SimulatedRoom::Member& guest = room.add("Bob", 1, {150, 10});
        room.add("Cy", 1, {150, 10});
        REQUIRE(room.begin());
        Script shown;
        for (int tick = 0; tick < 20 * ticksPerSecond && guest.room.isPlaying(); ++tick) {
            party::MemberMatch& match = guest.match();
            const Ticks before = match.picture().ticks();
            room.tick();
            if (match.picture().isOver() || !guest.room.isPlaying())
                break;
            REQUIRE(match.picture().ticks() > before); // No stall, whatever is scored or shot.
            for (const ButtonEvent& event : match.picture().lastInput())
                shown.push_back({match.picture().ticks() - 1, event});
        }
        const Replay replay = guest.match().replay();
        std::erase_if(shown, [&](const TimedEvent& timed) { return timed.tick >= replay.ticks; });
        CHECK(!shown.empty());
        CHECK(std::ranges::all_of(
            shown, [&](const TimedEvent& timed) { return std::ranges::count(replay.inputs, timed) > 0; }));
    }
}

TEST_CASE("No guess loses a life")
{
    for (const GameDefinition* game : catalog()) {
        CAPTURE(game->id);
        Setup setup = Setup::of(*game, withSeats(*game, game->rules.defaults(), 2), 1);
        if (setup.rules.contains("wrap"))
            setup.rules["wrap"] = false;
        Match match(setup);
        Match guess = match.forGuessing();
        while (match.lastEvents().deaths.empty()) {
            match.step({});
            guess.step({});
            REQUIRE(guess.lastEvents().deaths.empty());
        }
        CHECK(!guess.isOver());
    }
}

TEST_CASE("A shot sounds once: one's own when it is guessed, and another's when it is confirmed")
{
    const GameDefinition& game = findGame(catalog(), "invaders");
    Match match(setupOf(game, {"players=2", "together=true"}));
    const int fire
        = static_cast<int>(std::ranges::find(game.buttons, "fire", &Button::key) - game.buttons.begin());
    party::Forecast forecast;
    forecast.add(match, {{0, fire}});
    const std::vector<Sound> own = forecast.takeEvents().sounds;
    Match both = match;
    both.step({{0, fire}, {1, fire}});
    forecast.confirm(both);
    const std::vector<Sound> later = forecast.takeEvents().sounds;
    CHECK(later.size() == 1);
    CHECK(own.size() + later.size() == both.lastEvents().sounds.size());
}

} // namespace quarters::test
