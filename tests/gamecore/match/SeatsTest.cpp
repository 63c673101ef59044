// Matches of more than two seats and eight buttons.
#include "gamecore/game/Ranks.h"
#include "tests/gamecore/match/Clicker.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

/// With scores of 1, 3, 0, 2 and 2.
Status resultWhenResigning(const std::vector<int>& seats, const std::vector<std::string>& changes = {})
{
    Replay replay{.plan = {clickerSetup(changes)}};
    Match match(replay.plan.setup);
    match.step({{0, 0}, {1, 0}, {1, 1}, {1, 2}, {3, 0}, {3, 1}, {4, 0}, {4, 1}});
    for (const int seat : seats)
        replay.resigned[seat] = true;
    return replay.resultOf(match);
}

} // namespace

TEST_CASE("every seat's last button counts, and its score goes into the hash")
{
    std::set<std::uint64_t> hashes;
    for (int seat = 0; seat < maxSeats; ++seat) {
        Match match(clickerSetup({"seats=8"}));
        match.step({{seat, maxButtons - 1, true}, {seat, maxButtons, true}});
        CHECK(match.status().scores[seat] == 1);
        CHECK(match.releases(seat) == Input{{seat, maxButtons - 1, false}});
        hashes.insert(match.hash());
    }
    CHECK(std::ssize(hashes) == maxSeats);
}

TEST_CASE("the hash counts two scores, or as many as there are seats if that is more")
{
    for (const auto& [seats, scores] : std::map<int, int>{{1, 2}, {2, 2}, {3, 3}, {8, 8}}) {
        Inspection expected;
        expected.hide("match", 0, Outcome::Playing, 0);
        expected.hideEach("scores", std::vector<int>(scores));
        expected.show("ticksLeft", 1000);
        const std::uint64_t hash = Match(clickerSetup({"seats=" + std::to_string(seats)})).hash();
        CHECK(hash == expected.hash());
    }
}

TEST_CASE("each seat plays by its own options")
{
    Setup setup = clickerSetup();
    setup.options[2]["worth"] = 3;
    setup.options[4]["worth"] = 7;
    Match match(setup);
    match.step({{1, 0}, {2, 0}, {4, 0}});
    CHECK(match.status() == Status{.scores = {0, 1, 3, 0, 7}});
}

TEST_CASE("options are checked for the seats that the match has, and always for two")
{
    const auto refusalFor = [](int seat, const std::string& seats) {
        Setup setup = clickerSetup({seats});
        setup.options[seat]["worth"] = 10;
        return refusalOf([&] { const Match match(setup); });
    };
    CHECK(refusalFor(4, "seats=5").starts_with("worth: 10 is out of range"));
    CHECK(refusalFor(5, "seats=5").empty());
    CHECK(refusalFor(1, "seats=1").starts_with("worth: 10 is out of range"));
}

TEST_CASE("a setup that names options for two seats alone still makes a match of two")
{
    const Setup full = clickerSetup({"seats=2"});
    CHECK_NOTHROW(Match({full.game, full.rules, {full.options[0], full.options[1]}}));
}

TEST_CASE("those who resign share the last place, and the rest keep their order")
{
    CHECK(ranksOf(resultWhenResigning({}), {.seats = 5}) == Ranks{4, 1, 5, 2, 2});
    CHECK(resultWhenResigning({1}).ranks == Ranks{3, 5, 4, 1, 1});
    CHECK(resultWhenResigning({1, 3}).ranks == Ranks{2, 4, 3, 4, 1});
}

TEST_CASE("after a resignation the outcome is the first seat's")
{
    CHECK(resultWhenResigning({}).outcome == Outcome::Playing);
    CHECK(resultWhenResigning({2}).outcome == Outcome::Lost);
    CHECK(resultWhenResigning({1, 3, 4}).outcome == Outcome::Won);
    CHECK(resultWhenResigning({0, 1, 2, 3, 4}).outcome == Outcome::Draw);
    CHECK(resultWhenResigning({1, 3, 4}, {"cooperate=true"}).outcome == Outcome::Lost);
    CHECK(resultWhenResigning({0}, {"seats=1"}).outcome == Outcome::Lost);
    CHECK(resultWhenResigning({0}, {"length=1"}) == Status{Outcome::Won, {1, 3, 0, 2, 2}}); // Too late.
}

TEST_CASE("the first person is the first seat without a computer, or else the first seat")
{
    const Setup three = clickerSetup({"seats=3"});
    CHECK(firstPerson({three, {"", "casual"}}) == 0);
    CHECK(firstPerson({three, {"casual"}}) == 1);
    CHECK(firstPerson({three, {"casual", "casual"}}) == 2);
    CHECK(firstPerson({three, {"casual", "casual", "casual"}}) == 0);
}

} // namespace quarters::test
