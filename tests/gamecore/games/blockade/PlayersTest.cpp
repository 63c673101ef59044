#include "gamecore/games/blockade/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Match roundBetween(const Lineup& lineup, std::vector<std::string> changes, std::uint64_t seed,
                   Ticks ticks = ticksPerHour)
{
    changes.insert(changes.begin(), {"movesPerSecond=60", "roundsToWin=1"});
    return playedBy(setupOf(blockade::definition(), changes, seed), lineup, ticks);
}

/// From 0 to 100, with the seats changing from one round to the next.
int percentScored(const std::string& player, const std::string& rival,
                  const std::vector<std::string>& changes, int rounds)
{
    std::int64_t lead = 0;
    for (int round = 0; round < rounds; ++round) {
        const int seat = round % 2;
        Lineup lineup{rival, rival};
        lineup[seat] = player;
        const auto scores = roundBetween(lineup, changes, round).status().scores;
        lead += scores[seat] - scores[1 - seat];
    }
    return static_cast<int>(50 + 50 * lead / rounds);
}

} // namespace

TEST_CASE("each level scores at least 80% against the one below")
{
    CHECK(percentScored("cautious", "random", {}, 60) >= 80);
    CHECK(percentScored("smart", "cautious", {}, 30) >= 80);
    CHECK(percentScored("expert", "smart", {"width=12", "height=12"}, 10) >= 80);
}

TEST_CASE("the expert copes with moving tails")
{
    CHECK(percentScored("expert", "cautious", {"width=8", "height=8", "growthPeriod=3"}, 6) >= 80);
}

TEST_CASE("a player with no free cell crashes and loses")
{
    for (const PlayerKind& kind : blockade::definition().players) {
        INFO(kind.key);
        const Match match
            = roundBetween({kind.key, "cautious"}, {"starts=[[0,0],[20,20]]", R"(walls=["..#","##"])"}, 1);
        CHECK(match.status().outcome == Outcome::Lost);
        CHECK(shown(match, "moves") <= 1);
    }
}

TEST_CASE("the players that look follow a winding corridor to its end")
{
    const std::vector<std::string> level{"starts=[[0,0],[20,20]]",
                                         R"(walls=["...#","##.#","...#",".###","#"])"};
    for (const char* kind : {"cautious", "smart", "expert"}) {
        INFO(kind);
        CHECK(shown<Cells>(roundBetween({kind, "smart"}, level, 1), "heads")[0] == Cell{0, 3});
    }
}

TEST_CASE("on the largest arena the expert sets out towards its rival")
{
    const Match match = roundBetween({"expert", "smart"}, {"width=255", "height=255"}, 1, 30);
    const Cell head = shown<Cells>(match, "heads")[0];
    CHECK(!match.isOver());
    CHECK(head.x + head.y > 63 + 63 + 20);
}

} // namespace quarters::test
