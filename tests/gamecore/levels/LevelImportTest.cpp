#include "gamecore/levels/LevelImport.h"

#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/DrawingText.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

std::string rowsRead(std::string_view text)
{
    const std::optional<Drawing> read = readRows(text);
    return read ? writeRows(*read) : "nothing";
}

/// The game, and the drawing without its padding.
std::string imported(std::string_view text, const char* game = nullptr)
{
    const GameDefinition* wanted = game != nullptr ? &findGame(catalog(), game) : nullptr;
    auto levels = importForeign(text, catalog(), wanted);
    if (!levels)
        levels = importRows(text, catalog(), wanted);
    const DrawnRules picture = DrawnRules::allIn(levels.value().game->rules).front();
    const CellGrid cells = picture.read(levels->rulesOf(0)).cells.cropped(picture.arena().anchor);
    std::string line = levels->game->id + ' ' + joined(cells.toRows(), " ");
    for (const Text& note : levels->pages.at(0).notes)
        line += " | " + note.english();
    return line;
}

} // namespace

TEST_CASE("rows read alike as people type, quote and copy them")
{
    const std::string clean = "#.*A\n→..1\n";
    for (const char* text : {"#.*A\n→..1", "\r\n# *A  \r\n>__1\r\n\r\n", "```\n█·*A\n▶001\n```",
                             "  \"#.*A\",\n  \"→..1\"", "#\t\t*\tA\n→\t\t\t1\n"})
        CHECK(rowsRead(text) == clean);
    for (const char* text : {"", " \n", "hello world", "level.gnl", "{\"game\": 1}", "5 3\n#####"})
        CHECK(rowsRead(text) == "nothing");
    CHECK(mentions(refusalOf([] { readRows(std::string(256, '#')); }), "256×1"));
}

TEST_CASE("rows go to the first game that can play them, or to the one that is named")
{
    CHECK(imported("#....\n.....\n...A.\n.A..*") == "snake #.... ..... ...A. .A..*");
    CHECK(imported("TTT.....JJ\n.T......J.") == "tetris TTT.....JJ .T......J.");
    CHECK(imported("GGG.MMM") == "invaders GGG.MMM");
    CHECK(imported("XXXXX\nxx_tx", "tetris") == "tetris ##.T# | Left out: 1 full row.");
    CHECK(imported("#*A.A", "blockade") == "blockade #.A.A | Left out: the placed fruit.");
    CHECK(imported("1A.A", "invaders")
          == "invaders .#.# | This game has no A, so those cells are plain. | Left out: the starts.");
    CHECK(mentions(refusalOf([] { imported("#...", "asteroids"); }), "has no drawing"));
    CHECK(mentions(refusalOf([] { imported(std::string(12, '#'), "invaders"); }), "does not fit in 11×6"));
    CHECK(mentions(refusalOf([] { imported("#A..", "snake"); }), "leads nowhere"));
}

TEST_CASE("a drawing whose walls cover the usual starts gets others")
{
    for (const char* game : {"snake", "blockade"})
        CHECK(mentions(imported("#######\n#######\n.......\n#######\n.......\n#######", game),
                       "where there is room"));
}

TEST_CASE("a tall board gets a taller well")
{
    const auto levels = importRows(joined(std::vector<std::string>(22, "#........."), "\n"), catalog(),
                                   &findGame(catalog(), "tetris"));
    CHECK(std::get<int>(levels->rulesOf(0).at("height")) == 26);
    CHECK(mentions(refusalOf([&] { levels->rulesOf(1); }), "this has 1 page."));
}

TEST_CASE("a foreign level can go to another game, and a preset that quotes a code is no import")
{
    CHECK(imported("6 5\n######\n#1   #\n#    #\n#   2#\n######\n", "snake")
          == "snake ###### #....# #....# #....# ######");
    CHECK(!importForeign(R"({"description": "v115@vhAAgH"})", catalog()));
}

} // namespace quarters::test
