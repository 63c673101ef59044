#include "gamecore/games/tetris/Versus.h"
#include "app/formats/Json.h"
#include "app/formats/ResultLine.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

const Versus& versusOf(const Match& match)
{
    return GameWrapper<Versus>::unwrap(match.game());
}

/// Each I is a perfect clear, which sends that many lines.
Match sweepers(int players, int attack, Words changes = {})
{
    changes.insert(changes.end(),
                   {"players=" + std::to_string(players), "width=4", "startPieces=IIIIIIOOOO",
                    "perfectClearAttack=" + std::to_string(attack)});
    return stillMatch(changes);
}

std::vector<int> pendingIn(const Match& match)
{
    std::vector<int> lines(versusOf(match).seats());
    for (int seat = 0; int& own : lines)
        own = versusOf(match).well(seat++).garbage().lines();
    return lines;
}

void topOut(Match& match, int seat)
{
    for (int turn = 0; versusOf(match).isInPlay(seat); ++turn)
        play(match, 1, "0 " + std::to_string(seat + 1) + (turn % 2 == 0 ? " rotate" : " drop"));
}

} // namespace

TEST_CASE("a clear's attack is its table's, its combo's and its chain's, or else a perfect clear's")
{
    const Rules rules;
    CHECK(attackOf({.lines = 1}, rules) == 0);
    CHECK(attackOf({.lines = 3}, rules) == 2);
    CHECK(attackOf({.lines = 2, .spin = Spin::Mini}, rules) == 1);
    CHECK(attackOf({.lines = 3, .spin = Spin::Full}, rules) == 6);
    CHECK(attackOf({.lines = 0, .spin = Spin::Full}, rules) == 0);
    CHECK(attackOf({.lines = 2, .spin = Spin::Full, .backToBack = true, .combo = 2}, rules) == 6);
    CHECK(attackOf({.lines = 4, .perfect = true, .backToBack = true}, rules) == 10);
    for (int inARow = 0; const int lines : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5})
        CHECK(comboAttackOf(++inARow, rules) == lines);
}

TEST_CASE("garbage waits twenty ticks, enters eight lines at most, oldest first, and each attack has one gap")
{
    Garbage garbage({}, 3);
    Well well(10, 20, 8);
    garbage.receive(6, 100);
    garbage.receive(4, 100);
    CHECK(garbage.enter(well, 119));
    CHECK(well.isEmpty());
    CHECK(garbage.enter(well, 120));
    CHECK(garbage.lines() == 2);
    CHECK(garbage.enter(well, 121));
    const Words rows = well.lettersFrom(well.top());
    REQUIRE(rows.size() == 10);
    REQUIRE(rows.front() != rows.back());
    CHECK(std::count(rows.begin(), rows.begin() + 6, rows.front()) == 6);
    CHECK(std::count(rows.begin() + 6, rows.end(), rows.back()) == 4);
    CHECK(std::ranges::count(rows.front(), Well::empty) == 1);

    garbage.receive(4, 200);
    CHECK(garbage.cancel(6) == 2);
    garbage.receive(40, 200);
    CHECK((garbage.enter(well, 300) && garbage.enter(well, 300) && !garbage.enter(well, 300)));
}

TEST_CASE("an attack cancels one's own lines first, and attacks of the same moment cross")
{
    Match match = sweepers(2, 3);
    play(match, 1, "0 1 drop\n0 2 drop");
    CHECK(pendingIn(match) == std::vector{3, 3});
    play(match, 1, "0 1 drop");
    CHECK(pendingIn(match) == std::vector{0, 3});
    play(match, 1, "0 1 drop");
    CHECK(pendingIn(match) == std::vector{0, 6});

    play(match, 21, "0 2 rotate\n20 2 drop");
    const Json wells = parseJson(resultLine(match)).at("state").at("wells");
    CHECK(wells.at(0).at("attack") == 9);
    CHECK(wells.at(1).at("pending") == 0);
    CHECK(wells.at(1).at("lines") == 1);
    CHECK(std::ranges::count(wells.at(1).at("board").back().get<std::string>(), '#') == 3);
}

TEST_CASE("attacks go round the living opponents")
{
    Match match = sweepers(4, 1);
    match.step({{2, leaveButton}});
    tap(match, "drop*3");
    CHECK(pendingIn(match) == std::vector{0, 2, 0, 1});
}

TEST_CASE("the last one left wins the round, and the next round deals all the same new pieces")
{
    Match match = stillMatch({"players=3", "roundsToWin=2"});
    const auto piecesOf = [&](int seat) {
        const std::span<const Shape> next = versusOf(match).well(seat).previews();
        return std::vector(next.begin(), next.end());
    };
    const std::vector<Shape> first = piecesOf(0);
    CHECK(piecesOf(2) == first);
    topOut(match, 0);
    CHECK(versusOf(match).series().phase() == Series::Phase::Playing);
    topOut(match, 2);
    CHECK(match.status() == Status{.scores = {0, 1}, .level = 1});

    // A direction that is held through the count is charged when play begins.
    play(match, Versus::timing.resultTicks + Versus::timing.readyTicks() + 8, "150 3 left press");
    CHECK(versusOf(match).well(2).piece().left() == 0);
    CHECK(piecesOf(1) == piecesOf(2));
    CHECK(piecesOf(1) != first);
    topOut(match, 2);
    play(match, 1);
    topOut(match, 0);
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(match.status().ranks == Ranks{2, 1, 3});
}

TEST_CASE("the first at a goal wins the round, and topping out together is a draw")
{
    Match race = sweepers(2, 0, {"goalLines=2"});
    play(race, 2, "0 2 drop\n1 2 drop");
    CHECK(race.status().scores[1] == 1);

    Match both = stillMatch({"players=2"});
    while (!both.isOver())
        play(both, 1, "0 1 drop\n0 2 drop");
    CHECK(both.status().outcome == Outcome::Draw);
}

TEST_CASE("in a crowd one's own well is drawn large, and a well's sounds are its own")
{
    Match match = stillMatch({"players=8"});
    Frame frame;
    frame.seatsHere = {5};
    stillMatch().draw(frame);
    match.draw(frame);
    CHECK((frame.readoutArea.isEmpty() && frame.board.area().isEmpty()));
    for (int seat = 0; seat < maxSeats; ++seat) {
        const Rect well = frame.seats[seat].outlook;
        CHECK(well.height == (seat == 5 ? 2400 : 1200));
        CHECK((well.x + well.width <= frame.width && well.y + well.height <= frame.height));
    }
    play(match, 1, "0 3 left");
    CHECK(match.lastEvents().sounds.empty());
    CHECK(match.lastEvents().ownSounds.at(0).seat == 2);
}

} // namespace quarters::tetris
