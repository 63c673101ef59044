#include "gamecore/match/Medals.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a race's medals end at the author's time, and at the whole seconds after 110% and 130% of it")
{
    const auto medalAt
        = [](Ticks ticks) { return medalFor({0, ticks}, Win{9999, 3700}, Ranking::FastestWin); };
    CHECK(medalAt(3700) == Medal::Author);
    CHECK(medalAt(3701) == Medal::Gold);
    CHECK(medalAt(4080) == Medal::Gold);
    CHECK(medalAt(4081) == Medal::Silver);
    CHECK(medalAt(4860) == Medal::Silver);
    CHECK(medalAt(4861) == Medal::Bronze);
    CHECK(medalFor({0, 240}, Win{0, 120}, Ranking::FastestWin)
          == Medal::Silver); // Always a second after gold.
}

TEST_CASE("a puzzle's medals end at the author's moves, and at 110% and 130% of them")
{
    const auto medalAt
        = [](int moves) { return medalFor({0, 9999, 0, moves}, Win{50, 1, 0, 33}, Ranking::FewestMoves); };
    CHECK(medalAt(33) == Medal::Author);
    CHECK(medalAt(37) == Medal::Gold);
    CHECK(medalAt(38) == Medal::Silver);
    CHECK(medalAt(43) == Medal::Silver);
    CHECK(medalAt(44) == Medal::Bronze);
}

TEST_CASE("a score's medals start at the author's, and at 90% and 70% of it")
{
    for (const Ranking ranking : {Ranking::HighestScore, Ranking::GoalFirst}) {
        const auto medalAt
            = [&](std::int64_t score) { return medalFor({score, 9999}, Win{1000, 1}, ranking); };
        CHECK(medalAt(1000) == Medal::Author);
        CHECK(medalAt(999) == Medal::Gold);
        CHECK(medalAt(900) == Medal::Gold);
        CHECK(medalAt(899) == Medal::Silver);
        CHECK(medalAt(700) == Medal::Silver);
        CHECK(medalAt(699) == Medal::Bronze);
    }
}

TEST_CASE("a duel goes by rounds lost, and only then by time")
{
    const Win author{3, 6000, 1};
    CHECK(medalFor({3, 60000, 0}, author, Ranking::Duel) == Medal::Author);
    CHECK(medalFor({3, 6100, 1}, author, Ranking::Duel) == Medal::Gold);
    CHECK(medalFor({3, 60, 2}, author, Ranking::Duel) == Medal::Bronze);
}

TEST_CASE("a win with hints is bronze, and worse than any win without")
{
    const Win hinted{.moves = 5, .isHinted = true};
    CHECK(medalFor(hinted, Win{.moves = 9}, Ranking::FewestMoves) == Medal::Bronze);
    CHECK(isBetter({.moves = 500}, hinted, Ranking::FewestMoves));
    CHECK(isBetter(hinted, {.moves = 6, .isHinted = true}, Ranking::FewestMoves));
    CHECK(textOf(hinted, Ranking::FewestMoves).english() == "5 moves, with hints");
}

TEST_CASE("with no author, any win is bronze")
{
    CHECK(medalFor({1000, 1}, std::nullopt, Ranking::HighestScore) == Medal::Bronze);
}

TEST_CASE("the distance to a better win is in what the ranking counts")
{
    CHECK(gapTo({900, 60}, {500, 30}, Ranking::HighestScore).english() == "400 points");
    CHECK(gapTo({0, 600}, {0, 750}, Ranking::FastestWin).english() == "2.50 s");
    CHECK(gapTo({0, 600, 1}, {0, 300, 3}, Ranking::Duel).english() == "2 rounds");
    CHECK(gapTo({0, 600, 1}, {0, 601, 1}, Ranking::Duel).english() == "0.02 s");
}

} // namespace quarters::test
