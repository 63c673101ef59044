// Turn-based Snake.
#include "tests/gamecore/logic/Strip.h"

namespace quarters::test {

namespace {

/// Letters for presses, all in one tick: u, r, d and l move, z takes back, y makes again and h asks for a
/// hint.
void press(Match& match, std::string_view letters)
{
    const std::vector<std::string> keys = match.definition().buttonKeys();
    const std::map<char, std::string> names{{'u', "up"},   {'r', "right"}, {'d', "down"}, {'l', "left"},
                                            {'z', "undo"}, {'y', "redo"},  {'h', "hint"}};
    Input input;
    for (const char letter : letters)
        Buttons(0, input).tap(std::ranges::find(keys, names.at(letter)) - keys.begin());
    match.step(input);
}

Match puzzleAfter(std::string_view letters, const std::string& kinds, const std::string& rows,
                  const std::string& logic, std::vector<std::string> more = {})
{
    more.insert(more.begin(), {"stepByKey=true", "wrap=false"});
    Match match(strip(kinds, rows, logic, more));
    press(match, letters);
    return match;
}

const std::string crate = "{'name':'crate','symbol':'c','touch':'push'}";
const std::string storing = "{'when':{'covered':'pad','by':'crate'},'do':[{'end':'win'}]}";

} // namespace

TEST_CASE("a move into anything solid or into the snake is not made, and a head alone may reverse")
{
    CHECK(shown<Cell>(puzzleAfter("ulrlrrrr", crate, "'..cc'", ""), "head") == Cell{1, 0});
    const Match longer = puzzleAfter("rrrldlu", "", "", "", {"startLength=4"});
    CHECK(shown<Cell>(longer, "head") == Cell{2, 1});
    CHECK(longer.status().moves == 5);
    CHECK(!longer.isOver());
}

TEST_CASE("a puzzle is ranked by the moves that were not taken back")
{
    const Match match = puzzleAfter("ddzzrr", pad + ',' + crate, "'.c.p'", storing, {"rankBy=moves"});
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.status().moves == 2);
    CHECK(match.format().ranking == Ranking::FewestMoves);
    CHECK(!match.format().isPractice);
}

TEST_CASE("a hint makes no move, and no undo takes it back")
{
    const auto after = [](std::string_view letters) {
        return puzzleAfter(letters, pad + ',' + crate, "'.c.p'", storing, {"rankBy=moves"});
    };
    CHECK(after("rh").hash() == after("r").hash());
    CHECK(!after("rzrr").status().isHinted);
    Match match = after("rh");
    press(match, "z");
    press(match, "rr");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.status().isHinted);
}

TEST_CASE("in a puzzle things, timers and the limit count moves, however long the player thinks")
{
    const std::string drifter = "{'name':'it','symbol':'i','motion':'drift','heading':'left','speed':9}";
    Match match
        = puzzleAfter("rlr", drifter, "'','...i'",
                      "{'when':{'every':2}," + addOne + "}," + "{'when':{'after':99},'do':[{'end':'win'}]}",
                      {"timeLimitSeconds=5"});
    play(match, 600);
    CHECK(counterOf(match, "n").front() == 1);
    CHECK(thingsOf(match, "it") == 1);
    press(match, "l");
    CHECK(thingsOf(match, "it") == 0);
    CHECK(!match.isOver());
    press(match, "r");
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("undo brings back things, counters, once, changed rules and chance, however far it goes")
{
    const std::string logic
        = "{'when':{'every':3},'do':[{'spawn':'gem'},{'set':'growthWait','to':1,'for':2}]},"
          "{'when':{'after':40},'once':true,"
        + addOne + "}";
    std::string moves;
    for (int lap = 0; lap < 10; ++lap)
        moves += "rrrddlllu" + std::string("u");
    for (const std::size_t kept : {0, 31, 32, 64, 99}) {
        const std::string back(moves.size() - kept, 'z');
        Match match = puzzleAfter(moves + back, gem, "", logic);
        const Match direct = puzzleAfter(moves.substr(0, kept), gem, "", logic);
        CHECK(match.inspect().shown() == direct.inspect().shown());
        press(match, std::string(back.size(), 'y'));
        Match whole = puzzleAfter(moves, gem, "", logic);
        whole.step({});
        CHECK(match.hash() == whole.hash());
    }
}

TEST_CASE("a new move forgets what was taken back, and a puzzle is for one")
{
    CHECK(shown<Cell>(puzzleAfter("rrzzzdy", "", "", ""), "head") == Cell{0, 1});
    CHECK(mentions(refusalOf([] { strip("", "", "", {"stepByKey=true", "players=2"}); }), "one player"));
}

} // namespace quarters::test
