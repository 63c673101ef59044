// What revision 2 of Tetris corrects. Golden replays pin what revision 1 did in the same places.
#include "gamecore/games/tetris/Dealer.h"
#include "gamecore/games/tetris/Versus.h"
#include "gamecore/match/Session.h"
#include "tests/gamecore/games/tetris/Boards.h"

#include <map>
#include <set>

namespace quarters::tetris {

TEST_CASE("garbage can lift a tower at the side 20 rows above the well")
{
    Match match = stillMatch(
        {"players=2", "startPieces=IIII", "suddenDeathSeconds=1", startBoard(Words(19, ".......###"))});
    play(match, 800,
         "700 1 left\n702 1 left\n704 1 left\n706 1 drop\n730 1 left\n732 1 left\n734 1 left\n736 1 drop");
    CHECK(!match.isOver());

    Well well(10, 20);
    well.fill({0, 0}, Well::garbage);
    for (int row = 0; row < 20; ++row)
        CHECK(well.raise(5, false));
    CHECK(!well.raise(5, false));
}

TEST_CASE("an instant slide falls into the gap that a slide of a column a tick falls into")
{
    for (const char* msPerRow : {"0.833", "1.457", "7.059"}) {
        for (const auto& [way, row] : {std::pair("left", "#..#######"), std::pair("right", "#######..#")}) {
            CAPTURE(msPerRow);
            CAPTURE(way);
            Match match
                = stillMatch({gravity(msPerRow), "startPieces=O", "lockDelayMs=5000", startBoard({row, row})},
                             {"repeatMs=0"});
            play(match, 64, std::string("20 1 ") + way + " press\n62 1 drop");
            CHECK(shown(match, "lines") == 2);
        }
    }
}

TEST_CASE("under slow gravity an instant slide still crosses a gap")
{
    Match match = stillMatch(
        {gravity("100"), "startPieces=O", "lockDelayMs=5000", startBoard({"#..#######"})}, {"repeatMs=0"});
    play(match, 170, "150 1 left press");
    CHECK(gameOf(match).piece().left() == 0);
}

TEST_CASE("a piece that leaves a ledge waits a whole row's time before it falls")
{
    for (const int restsUntil : {70, 100, 117}) {
        Match match = stillMatch({gravity("1000"), "startPieces=O", "lockDelayMs=5000", "height=4",
                                  startBoard(Words(3, "....##...."))});
        play(match, restsUntil);
        const int top = gameOf(match).piece().top();
        tap(match, "right*2");
        play(match, 55);
        CHECK(gameOf(match).piece().top() == top);
        play(match, 6);
        CHECK(gameOf(match).piece().top() == top + 1);
    }
}

TEST_CASE("the NES's dealing repeats a shape as often as the cartridge does")
{
    Dealer dealer({.dealing = Dealing::Nes}, 1);
    std::map<Shape, int> dealt;
    std::map<Shape, int> repeated;
    for (Shape last = dealer.deal(); dealt[Shape::S] < 20'000;) {
        const Shape next = dealer.deal();
        ++dealt[last];
        repeated[last] += next == last ? 1 : 0;
        last = next;
    }
    // A second roll is due one time in four. Of its eight results, two give an S after an S, and one a T
    // after a T.
    CHECK(repeated[Shape::S] == doctest::Approx(dealt[Shape::S] / 16.0).epsilon(0.1));
    CHECK(repeated[Shape::T] == doctest::Approx(dealt[Shape::T] / 32.0).epsilon(0.1));
}

TEST_CASE("experts who are dealt the same pieces soon build different stacks")
{
    // The wide well is searched, and the narrow one is not.
    for (const char* width : {"width=10", "width=6"}) {
        CAPTURE(width);
        Session session(
            {presetSetup("Versus", {"players=4", width}), {"expert", "expert", "expert", "expert"}});
        while (session.match().ticks() < 10 * ticksPerSecond)
            session.step();
        std::set<std::uint64_t> stacks;
        for (int seat = 0; seat < 4; ++seat) {
            Hash letters;
            for (const std::string& row :
                 GameWrapper<Versus>::unwrap(session.match().game()).well(seat).well().lettersFrom(0))
                letters.add(row);
            stacks.insert(letters.value());
        }
        CHECK(stacks.size() == 4);
    }
}

} // namespace quarters::tetris
