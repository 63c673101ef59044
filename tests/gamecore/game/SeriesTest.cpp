#include "gamecore/game/Series.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

constexpr Series::Timing quickTiming{.resultTicks = 2, .beatTicks = 1};

} // namespace

TEST_CASE("a series shows each round's result, and counts the next round in")
{
    using enum Series::Step;
    Series series(2, 2, quickTiming);
    Events events;
    CHECK(series.tick(events) == Play);
    series.endRound(1);
    std::vector<Series::Step> steps(6);
    std::ranges::generate(steps, [&] { return series.tick(events); });
    CHECK(steps == std::vector{Wait, SetUpRound, Wait, Wait, StartRound, Play});
    CHECK(events.sounds.size() == 3);
    CHECK(series.round() == 2);
    CHECK(!series.status().isOver());
}

TEST_CASE("a series ends with enough wins or as many draws, and places part equals")
{
    Series won(3, 2, quickTiming);
    for (const int winner : {2, 0, 1})
        won.endRound(winner);
    won.endRound(1, {3, 1, 2});
    CHECK(won.status().ranks == Ranks{3, 1, 2});
    CHECK(won.status().outcome == Outcome::Lost);

    Series drawn(2, 2, quickTiming);
    drawn.endRound(std::nullopt);
    CHECK(!drawn.status().isOver());
    drawn.endRound(std::nullopt);
    CHECK(drawn.status().outcome == Outcome::Draw);
}

} // namespace quarters::test
