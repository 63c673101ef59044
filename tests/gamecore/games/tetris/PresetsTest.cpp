#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

TEST_CASE("Classic pays 100 a line and nothing else, and levels by score")
{
    Match match(presetSetup("Classic", {"width=4", "startPieces=IIIII"}));
    tap(match, "hold down*3 drop*4");
    CHECK(match.status() == Status{.scores = {400}, .level = 1});
    tap(match, "drop");
    CHECK(match.status() == Status{.scores = {500}, .level = 2});
    CHECK(gameOf(match).rules().topOut == TopOut::TopRow);
}

TEST_CASE("Retro falls at the NES's frames a row")
{
    const std::vector<std::pair<int, int>> framesByNesLevel{
        {0, 48}, {1, 43}, {2, 38}, {3, 33}, {4, 28}, {5, 23}, {6, 18}, {7, 13}, {8, 8},  {9, 6},
        {10, 5}, {12, 5}, {13, 4}, {15, 4}, {16, 3}, {18, 3}, {19, 2}, {28, 2}, {29, 1},
    };
    for (const auto& [level, frames] : framesByNesLevel) {
        Match match(presetSetup("Retro", {"startLevel=" + std::to_string(level + 1)}));
        play(match, 10 * frames - 1);
        CHECK(gameOf(match).piece().bottom() == 9);
        play(match, 1);
        CHECK(gameOf(match).piece().bottom() == 10);
    }
}

TEST_CASE("Sprint is a race to 40 lines")
{
    const Match match = test::playedBy(presetSetup("Sprint"), {"expert"}, ticksPerMinute);
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(shown(match, "lines") / 4 == 10);
    CHECK(match.format().ranking == Ranking::FastestWin);
    CHECK(presetSetup("Sprint", {"goalLines=0"}).format().ranking == Ranking::HighestScore);
}

TEST_CASE("Ultra ends after three minutes")
{
    const Match match = test::playedBy(presetSetup("Ultra"), {"expert"}, ticksPerHour);
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.ticks() == 3 * ticksPerMinute);
    CHECK(match.format().ranking == Ranking::HighestScore);
}

TEST_CASE("Dig is won when the last garbage row goes")
{
    CHECK(gameOf(Match(presetSetup("Dig"))).well().garbageRows() == 10);
    const Match match = test::playedBy(presetSetup("Dig"), {"expert"}, ticksPerMinute);
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(gameOf(match).well().garbageRows() == 0);
}

TEST_CASE("the perfect-clear puzzle can be solved")
{
    Match match(presetSetup("Perfect clear"));
    tap(match, "drop  left*2 drop  rotate*2 right drop  rotate right*2 drop  rotate*2 right drop");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(gameOf(match).afterglow().clear.perfect);
}

TEST_CASE("the T-spin drill is solved by a double, a triple and a double")
{
    Match match(presetSetup("T-spin drill"));
    const std::string spinOnTheRight = "rotateBack right*3 down*19 rotateBack drop";
    tap(match, spinOnTheRight);
    CHECK(gameOf(match).afterglow().clear.points == 1200);
    tap(match, "down*19 left rotate drop");
    CHECK(gameOf(match).afterglow().clear.points == 2400 + 50);
    tap(match, spinOnTheRight);
    CHECK(gameOf(match).afterglow().clear.points == 1800 + 100);
    CHECK(match.status().outcome == Outcome::Won);
}

TEST_CASE("a puzzle is lost when its pieces run out")
{
    Match match(presetSetup("T-spin drill"));
    tap(match, "drop*3");
    CHECK(match.status().outcome == Outcome::Lost);
}

} // namespace quarters::tetris
