#include "gamecore/flyers/Mix.h"

#include "gamecore/flyers/Score.h"
#include "gamecore/flyers/Stamina.h"
#include "gamecore/flyers/Turns.h"
#include "tests/gamecore/flyers/ReactionTable.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

struct Garden {};
struct Moth;
struct Flame;
using Night = flyers::Stage<Garden, Moth, Flame, flyers::Score>;

struct Perch {
    int x = 0;
};

bool touches(Perch a, Perch b, const Garden& /*garden*/)
{
    return a.x == b.x;
}

/// Keeps a diary of its hooks.
struct Moth : flyers::Flyer {
    static constexpr std::string_view kind = "Moth";
    Perch perch;
    std::string diary;

    explicit Moth(int x) : perch{x} {}
    Perch body() const { return perch; }
    void update(Night& /*stage*/) { diary += "update "; }
    void beginInteractions() { diary += "begin "; }
    void meet(const Moth& /*moth*/) { diary += "moth "; }
    void meet(const Flame& /*flame*/, Night& /*stage*/) { diary += "flame "; }
    void meet(const flyers::Score& /*score*/) { diary += "score "; }
    void hitBy(const Moth& /*moth*/, Night& /*stage*/) { diary += "bump "; }
    void endInteractions(Night& /*stage*/) { diary += "end "; }
    void tick(Night& /*stage*/) { diary += "tick "; }
    void inspect(Inspection& fields) const { fields.hide(kind, perch.x); }
};

/// A moth puts it out.
struct Flame : flyers::Flyer {
    static constexpr std::string_view kind = "Flame";
    Perch perch;

    explicit Flame(int x) : perch{x} {}
    Perch body() const { return perch; }
    void hitBy(const Moth& /*moth*/, Night& stage)
    {
        leave();
        stage.add(flyers::Score(1));
    }
    void inspect(Inspection& fields) const { fields.hide(kind, perch.x); }
};

Night::Mix afterTicks(int ticks, const auto&... flyers)
{
    Night::Mix mix({}, 1);
    (mix.add(flyers), ...);
    Events events;
    for (int tick = 0; tick < ticks; ++tick)
        mix.step({}, events);
    return mix;
}

std::uint64_t hashOf(const Night::Mix& mix)
{
    Inspection fields;
    mix.inspect(fields);
    return fields.hash();
}

} // namespace

TEST_CASE("a tick sends the hooks phase by phase")
{
    CHECK(afterTicks(1, Moth(0), Flame(5)).all<Moth>()[0].diary == "update begin flame end tick ");
}

TEST_CASE("flyers of one kind meet and hit each other once each, and never themselves")
{
    const auto mix = afterTicks(1, Moth(0), Moth(9), Moth(0));
    CHECK(mix.all<Moth>()[0].diary == "update begin bump moth moth end tick ");
    CHECK(mix.all<Moth>()[1].diary == "update begin moth moth end tick ");
    CHECK(mix.all<Moth>()[2].diary == "update begin bump moth moth end tick ");
}

TEST_CASE("a flyer that leaves is still met in that phase, but hit no more")
{
    const auto mix = afterTicks(1, Moth(5), Moth(5), Flame(5));
    CHECK(mix.all<Moth>()[1].diary == "update begin bump moth flame end tick ");
    CHECK(mix.census() == Inspection::Counts{{"Flame", 0}, {"Moth", 2}, {"Score", 1}});
}

TEST_CASE("an arrival waits for the end of the phase, and a score is met exactly once")
{
    const auto mix = afterTicks(3, Moth(5), Flame(5));
    CHECK(mix.all<Moth>()[0].diary
          == "update begin flame end tick update begin score end tick update begin end tick ");
    CHECK(mix.find<flyers::Score>() == nullptr);
}

TEST_CASE("every flyer goes into the hash")
{
    CHECK(hashOf(afterTicks(1, Moth(0), Flame(5))) == hashOf(afterTicks(1, Moth(0), Flame(5))));
    CHECK(hashOf(afterTicks(1, Moth(0), Flame(5))) != hashOf(afterTicks(1, Moth(0), Flame(6))));
}

TEST_CASE("the reaction table lists the hooks that the mix sends")
{
    CHECK(reactionTable(afterTicks(0))
          == "| flyer | is hit by | meets | other hooks |\n|---|---|---|---|\n"
             "| Moth | Moth | Moth, Flame, Score | update, begin, end, tick |\n"
             "| Flame | Moth | | |\n"
             "| Score | | | begin |\n\n");
}

TEST_CASE("controls keep each seat's buttons apart, and a tap counts for its tick")
{
    flyers::Controls controls;
    controls.take({{0, 0, true}, {1, 1, true}, {1, 1, false}, {1, 1, true}, {1, 1, false}});
    CHECK(controls.axis(0, 0, 1) == -1);
    CHECK(controls.axis(1, 0, 1) == 1);
    CHECK(controls.presses(1, 1) == 2);
    controls.take({});
    CHECK(controls.isDown(0, 0));
    CHECK(controls.presses(0, 0) == 0);
    CHECK(!controls.isDown(1, 1));
}

TEST_CASE("controls hash two seats of eight buttons, and any other button only while it is held")
{
    const auto hashAfter = [](const Input& input) {
        flyers::Controls controls;
        controls.take(input);
        Inspection fields;
        controls.inspect(fields);
        return fields.hash();
    };
    Inspection stored;
    stored.hideEach("held", std::array<bool, 8>{});
    stored.hideEach("held", std::array<bool, 8>{false, true});
    CHECK(hashAfter({{1, 1, true}, {7, 15, true}, {7, 15, false}}) == stored.hash());

    std::set<std::uint64_t> hashes{hashAfter({})};
    for (int seat = 0; seat < maxSeats; ++seat) {
        for (int button = 0; button < maxButtons; ++button)
            hashes.insert(hashAfter({{seat, button, true}}));
    }
    CHECK(std::ssize(hashes) == 1 + maxSeats * maxButtons);
}

TEST_CASE("a lone player loses in the end, and of two the higher score wins")
{
    CHECK(flyers::finalOutcome(1, {.scores = {500, 0}}) == Outcome::Lost);
    CHECK(flyers::finalOutcome(2, {.scores = {500, 0}}) == Outcome::Won);
    CHECK(flyers::finalOutcome(2, {.scores = {500, 520}}) == Outcome::Lost);
    CHECK(flyers::finalOutcome(2, {.scores = {500, 500}}) == Outcome::Draw);
}

TEST_CASE("stamina lasts half an hour and is gone after an hour")
{
    flyers::Stamina stamina;
    const auto awakeInHalfAnHour = [&] {
        Ticks awake = 0;
        for (Ticks tick = 0; tick < flyers::Stamina::freshTicks; ++tick)
            awake += stamina.spend() ? 1 : 0;
        return awake * 100 / flyers::Stamina::freshTicks;
    };
    CHECK(awakeInHalfAnHour() == 100);
    CHECK(awakeInHalfAnHour() == 50);
    CHECK(awakeInHalfAnHour() == 0);
}

} // namespace quarters::test
