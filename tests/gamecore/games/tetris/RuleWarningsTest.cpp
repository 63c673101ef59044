#include "gamecore/rules/Validation.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

Words rulesWarnedOf(const Words& changes)
{
    const Setup setup = test::setupOf(definition(), changes);
    REQUIRE(setup.problems().empty());
    Words keys;
    for (const Problem& warning : warningsAbout(definition().rules, setup.rules))
        keys.push_back(warning.key);
    return keys;
}

} // namespace

TEST_CASE("a goal that the pieces cannot fill gets a warning")
{
    CHECK(rulesWarnedOf({"goalLines=40", "pieceLimit=3"}) == Words{"goalLines"});
    CHECK(rulesWarnedOf({"goalLines=2", "pieceLimit=4"}) == Words{"goalLines"});
    CHECK(rulesWarnedOf({"goalLines=2", "pieceLimit=5"}).empty());
    CHECK(rulesWarnedOf({"goalLines=0", "pieceLimit=1"}).empty());
}

TEST_CASE("the start board and the garbage count towards a goal, the fullest rows first")
{
    const std::string board = startBoard({"#.........", "########..", "########.."});
    CHECK(rulesWarnedOf({"goalLines=2", "pieceLimit=1", board}).empty());
    CHECK(rulesWarnedOf({"goalLines=3", "pieceLimit=1", board}) == Words{"goalLines"});
    CHECK(rulesWarnedOf({"goalLines=3", "pieceLimit=1", "garbageRows=2", board}).empty());
}

TEST_CASE("a dig needs cells for every gap, and one goal within reach is enough")
{
    CHECK(rulesWarnedOf({"goalLines=0", "digToWin=true", "garbageRows=9", "pieceLimit=2"})
          == Words{"digToWin"});
    CHECK(rulesWarnedOf({"goalLines=40", "digToWin=true", "garbageRows=8", "pieceLimit=2"}).empty());
    CHECK(rulesWarnedOf({"goalLines=1", "digToWin=true", "garbageRows=9", "pieceLimit=2"}).empty());
    CHECK(rulesWarnedOf({"digToWin=true"}) == Words{"digToWin"});
}

TEST_CASE("a puzzle whose pieces are all given is warned of what chance still decides")
{
    CHECK(rulesWarnedOf({"goalLines=0", "pieceLimit=1", "startPieces=T"}) == Words{"hold"});
    CHECK(rulesWarnedOf({"goalLines=0", "pieceLimit=1", "startPieces=T", "hold=false"}).empty());
    CHECK(rulesWarnedOf({"goalLines=0", "pieceLimit=1", "startPieces=TI"}).empty());
    CHECK(rulesWarnedOf({"goalLines=0", "pieceLimit=3", "startPieces=T"}).empty());
    CHECK(rulesWarnedOf({"goalLines=1", "pieceLimit=1", "startPieces=TI", "garbageRows=1"})
          == Words{"garbageRows"});
}

} // namespace quarters::tetris
