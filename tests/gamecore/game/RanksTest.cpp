#include "gamecore/game/Ranks.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("only several seats that do not cooperate are rivals")
{
    CHECK(MatchFormat{.seats = 2, .kind = MatchKind::TakeTurns}.hasRivals());
    CHECK(!MatchFormat{.seats = 1}.hasRivals());
    CHECK(!MatchFormat{.seats = 3, .kind = MatchKind::Cooperate}.hasRivals());
}

TEST_CASE("ranks follow the scores, a tie shares a place, and absent seats have none")
{
    CHECK(ranksOf({.scores = {10, 30, 30, -5, 20, 99}}, {.seats = 5}) == Ranks{4, 1, 1, 5, 3});
    CHECK(ranksOf({.scores = {1, 2, 3, 4, 5, 6, 7, 8}}, {.seats = 8}) == Ranks{8, 7, 6, 5, 4, 3, 2, 1});
}

TEST_CASE("a game's own ranks overrule its scores, and are counted afresh")
{
    CHECK(ranksOf({.scores = {30, 20, 10}, .ranks = {7, 2, 2}}, {.seats = 3}) == Ranks{3, 1, 1});
}

TEST_CASE("a finished match of two goes by its outcome")
{
    const auto ranksAt = [](Outcome outcome) { return ranksOf({outcome, {5, 9}}, {.seats = 2}); };
    CHECK(ranksAt(Outcome::Playing) == Ranks{2, 1});
    CHECK(ranksAt(Outcome::Won) == Ranks{1, 2});
    CHECK(ranksAt(Outcome::Lost) == Ranks{2, 1});
    CHECK(ranksAt(Outcome::Draw) == Ranks{1, 1});
}

TEST_CASE("without rivals everyone comes first and shares the outcome")
{
    const Status lost{Outcome::Lost, {1, 2, 3}};
    const MatchFormat team{.seats = 3, .kind = MatchKind::Cooperate};
    CHECK(ranksOf(lost, team) == Ranks{1, 1, 1});
    CHECK(ranksOf(lost, {.seats = 1}) == Ranks{1});
    CHECK(ranksOf({}, {.seats = 0}) == Ranks{1});
    CHECK(outcomeFor(2, lost, team) == Outcome::Lost);
    CHECK(outcomeFor(0, lost, {.seats = 1}) == Outcome::Lost);
}

TEST_CASE("among rivals, first alone wins, first with others draws, and the rest lose")
{
    const MatchFormat three{.seats = 3};
    CHECK(outcomeFor(1, {Outcome::Lost, {1, 3, 2}}, three) == Outcome::Won);
    CHECK(outcomeFor(2, {Outcome::Lost, {1, 3, 2}}, three) == Outcome::Lost);
    CHECK(outcomeFor(2, {Outcome::Lost, {1, 3, 3}}, three) == Outcome::Draw);
    CHECK(outcomeFor(0, {Outcome::Lost, {1, 3, 3}}, three) == Outcome::Lost);
    CHECK(outcomeFor(1, {Outcome::Playing, {1, 3, 2}}, three) == Outcome::Playing);
}

TEST_CASE("the closest rival is the best of the others, and of equals the first")
{
    const Status status{.scores = {1, 5, 9, 5}};
    CHECK(closestRival(0, status, {.seats = 4}) == 2);
    CHECK(closestRival(2, status, {.seats = 4}) == 1);
    CHECK(closestRival(1, status, {.seats = 2}) == 0);
}

} // namespace quarters::test
