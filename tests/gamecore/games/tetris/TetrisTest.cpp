#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

int rowsFallenIn(Ticks ticks, std::string_view msPerRow)
{
    Match match = stillMatch({"height=100", gravity(msPerRow)});
    play(match, ticks);
    return gameOf(match).piece().bottom();
}

/// Plays on, with a tap of each of the buttons in turn every ten ticks.
int ticksUntilLock(Match& match, const Words& buttons = {})
{
    const std::int64_t before = gameOf(match).piecesLocked();
    int ticks = 0;
    for (std::size_t taps = 0; gameOf(match).piecesLocked() == before && ticks < 1000;) {
        if (++ticks % 10 == 0 && !buttons.empty())
            tap(match, buttons[taps++ % buttons.size()]);
        else
            play(match, 1);
    }
    return ticks;
}

std::string problemWith(const Words& changes)
{
    return test::refusalOf([&] { stillMatch(changes); });
}

} // namespace

TEST_CASE("a piece waits in the top middle of an empty 10 by 20 well")
{
    const Match match = stillMatch({"startPieces=T"});
    CHECK(shown<Words>(match, "board") == Words(20, ".........."));
    CHECK(shown<Cells>(match, "piece") == Cells{{4, -1}, {3, 0}, {4, 0}, {5, 0}});
    CHECK(shown<Cells>(stillMatch({"startPieces=I"}), "piece") == Cells{{3, 0}, {4, 0}, {5, 0}, {6, 0}});
    CHECK(shown<Cells>(stillMatch({"startPieces=O"}), "piece") == Cells{{4, -1}, {5, -1}, {4, 0}, {5, 0}});
}

TEST_CASE("walls stop a piece, in the widest well too")
{
    Match match = stillMatch({"width=60", "startPieces=II"});
    tap(match, "left*70 drop right*70 drop");
    CHECK(stackOf(match) == Words{"IIII" + std::string(52, '.') + "IIII"});
}

TEST_CASE("full rows clear at once, adjacent or not, and the rest drop as they are")
{
    Words rows;
    Words left;
    SUBCASE("four")
    {
        rows = {"#...", "###.", "###.", "###.", "###."};
        left = {"#..."};
    }
    SUBCASE("apart")
    {
        rows = {"#...", "###.", ".##.", "##..", "###.", ".###"};
        left = {"#...", ".##I", "##.I", ".###"};
    }
    Match match = stillMatch({"width=4", "startPieces=I", startBoard(rows)});
    tap(match, "rotate right drop");
    CHECK(stackOf(match) == left);
    CHECK(shown(match, "lines") == std::ssize(rows) - std::ssize(left));
}

TEST_CASE("gravity works from none up to 20 rows a tick")
{
    CHECK(rowsFallenIn(600, "0") == 0);
    CHECK(rowsFallenIn(59, "1000") == 0);
    CHECK(rowsFallenIn(60, "1000") == 1);
    CHECK(rowsFallenIn(60, "25") == 40);
    CHECK(rowsFallenIn(1, "16.667") == 1);
    CHECK(rowsFallenIn(1, "0.833") == 20);
    CHECK(rowsFallenIn(1, "0.001") == 99);
    CHECK(rowsFallenIn(600, "600000") == 0);
}

TEST_CASE("levels follow the table by lines or by score, and set the speed")
{
    const std::string table
        = R"(speedLevels=[{"from":0,"msPerRow":0},{"from":2,"msPerRow":100},{"from":200,"msPerRow":50}])";
    const auto after = [&](const std::string& levelBy, const std::string& drops) {
        Match match
            = stillMatch({"width=4", "startPieces=IIII", "scoring=flat", "levelBy=" + levelBy, table});
        tap(match, "drop*" + drops);
        play(match, 12);
        return std::pair(match.status().level, gameOf(match).piece().bottom());
    };
    CHECK(after("lines", "1") == std::pair(1, 0));
    CHECK(after("lines", "3") == std::pair(2, 2));
    CHECK(after("score", "1") == std::pair(2, 2));
    CHECK(after("score", "2") == std::pair(3, 4));

    Match late(test::setupOf(definition(), {"startLevel=5"}));
    tap(late, "drop");
    CHECK(shown(late, "level") == 5);
}

TEST_CASE("a piece locks after the delay, which moves and turns restart 15 times")
{
    Match match = stillMatch({"startPieces=O"});
    tap(match, "down*19");
    SUBCASE("left alone")
    {
        CHECK(ticksUntilLock(match) == 30);
    }
    SUBCASE("moved")
    {
        CHECK(ticksUntilLock(match, {"left", "right"}) == 15 * 10 + 30);
    }
    SUBCASE("turned")
    {
        CHECK(ticksUntilLock(match, {"rotate"}) == 15 * 10 + 30);
    }
    SUBCASE("pushed against a wall")
    {
        tap(match, "left*4");
        CHECK(ticksUntilLock(match, {"left", "down"}) == 30);
    }
}

TEST_CASE("a new lowest row restores the lock resets")
{
    Match match = stillMatch({"startPieces=O", startBoard({"######...."})});
    tap(match, "down*18 rotate*20 right*2 down");
    CHECK(ticksUntilLock(match, {"rotate"}) == 15 * 10 + 30);
}

TEST_CASE("without a lock delay, a piece locks when it would fall again")
{
    Match match = stillMatch({"height=4", "locking=nextFall", gravity("100")});
    CHECK(ticksUntilLock(match, {"left"}) == 4 * 6);

    match = stillMatch({"height=4", "locking=nextFall"});
    tap(match, "down*3");
    CHECK(shown(match, "pieces") == 0);
    tap(match, "down");
    CHECK(shown(match, "pieces") == 1);
}

TEST_CASE("hold swaps once for each lock, and the piece comes back as new")
{
    Match match = stillMatch({"startPieces=TIOS"});
    const Piece fresh = gameOf(match).piece();
    tap(match, "rotate left down hold hold");
    CHECK(gameOf(match).piece().shape == Shape::I);
    CHECK(shown<std::string>(match, "held") == "T");
    tap(match, "drop hold");
    CHECK(gameOf(match).piece() == fresh);
    CHECK(shown<std::string>(match, "held") == "O");
    CHECK(shown<std::string>(match, "next").front() == 'S');

    match = stillMatch({"startPieces=TI", "hold=false"});
    tap(match, "hold");
    CHECK(gameOf(match).piece() == fresh);
}

TEST_CASE("the previews show what comes, but nothing beyond the piece limit")
{
    const auto next = [](Words changes) {
        changes.emplace_back("startPieces=tioszjl");
        return shown<std::string>(stillMatch(changes), "next");
    };
    CHECK(next({"previews=6"}) == "IOSZJL");
    CHECK(next({"previews=0"}).empty());
    CHECK(next({"pieceLimit=3", "hold=false"}) == "IO");
    CHECK(next({"pieceLimit=3"}) == "IOS");
}

TEST_CASE("reaching the top ends the game")
{
    const auto outcomeOf = [](const std::string& topOut, const Words& rows, std::string_view buttons) {
        Match match = stillMatch({"height=4", "startPieces=OOO", "topOut=" + topOut, startBoard(rows)});
        tap(match, buttons);
        return match.status().outcome;
    };
    CHECK(outcomeOf("noRoom", {"."}, "drop*2") == Outcome::Playing);
    CHECK(outcomeOf("noRoom", {"....#"}, "drop*2") == Outcome::Lost); // The next has no room.
    CHECK(outcomeOf("noRoom", Words(4, "######"), "left*4 drop")
          == Outcome::Lost); // It locks out of the well.
    CHECK(outcomeOf("noRoom", Words(3, "#"), "left*4 drop") == Outcome::Playing);

    CHECK(outcomeOf("topRow", {"....#"}, "drop") == Outcome::Playing);
    CHECK(outcomeOf("topRow", {"."}, "drop*2") == Outcome::Lost);
    CHECK(outcomeOf("topRow", {"####..####", "....#", "....#"}, "drop") == Outcome::Playing);
}

TEST_CASE("the goal wins; a limit wins only where there is no goal")
{
    const auto outcomeOf = [](Words changes, Ticks waiting = 0) {
        changes.insert(changes.end(), {"width=4", "startPieces=III"});
        Match match = stillMatch(changes);
        tap(match, "drop*3");
        play(match, waiting);
        return match.status().outcome;
    };
    CHECK(outcomeOf({"goalLines=3"}) == Outcome::Won);
    CHECK(outcomeOf({"goalLines=4"}) == Outcome::Playing);
    CHECK(outcomeOf({"goalLines=0"}) == Outcome::Playing);
    CHECK(outcomeOf({"goalLines=0", "digToWin=true"}) == Outcome::Playing);
    CHECK(outcomeOf({"goalLines=3", "pieceLimit=3"}) == Outcome::Won);
    CHECK(outcomeOf({"goalLines=4", "pieceLimit=3"}) == Outcome::Lost);
    CHECK(outcomeOf({"goalLines=0", "timeLimitSeconds=1"}, 56) == Outcome::Playing);
    CHECK(outcomeOf({"goalLines=0", "timeLimitSeconds=1"}, 57) == Outcome::Won);
    CHECK(outcomeOf({"goalLines=4", "timeLimitSeconds=1"}, 57) == Outcome::Lost);
}

TEST_CASE("garbage lies under the start board, with one gap that moves from row to row")
{
    const Match match = stillMatch({"garbageRows=12", startBoard({"##"})});
    const Words stack = stackOf(match);
    REQUIRE(stack.size() == 13);
    CHECK(stack.front() == "##........");
    for (std::size_t y = 1; y < stack.size(); ++y) {
        CHECK(std::ranges::count(stack[y], '.') == 1);
        CHECK(stack[y] != stack[y - 1]);
    }
    CHECK(shown<std::string>(match, "next") == shown<std::string>(stillMatch(), "next"));
}

TEST_CASE("rules that cannot be played are refused by name")
{
    CHECK(problemWith({"speedLevels=[]"}).starts_with("speedLevels: The table is empty"));
    CHECK(
        problemWith({R"(speedLevels=[{"from":0},{"from":9},{"from":5}])"}).starts_with("speedLevels: Row 3"));
    CHECK(problemWith({R"(speedLevels=[{"from":5}])"}) == "speedLevels: The first level must begin at 0.");
    CHECK(problemWith({"startLevel=2"}).starts_with("startLevel: There is no level 2"));
    CHECK(problemWith({"startPieces=TX"}).starts_with("startPieces:"));
    CHECK(problemWith({"garbageRows=20", startBoard({"#"})})
          == "garbageRows: The well has room for at most 19.");

    Setup setup = test::setupOf(definition(), {"width=4"});
    setup.rules["startBoard"] = CellGrid::fromRows({"####", "#.##"});
    const Problems problems = setup.problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].withKey().english() == "startBoard: Row 2 from the floor is full. Leave a gap in it.");
    CHECK(problems[0].cell == Cell{0, 18});
}

} // namespace quarters::tetris
