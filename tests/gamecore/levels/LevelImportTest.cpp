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
    const std::optional<Drawing> read = readRows(text, drawnRulesOf(findGame(catalog(), "snake")));
    return read ? writeRows(*read) : "nothing";
}

/// The game and the drawing without its padding, or else the characters that the user is asked about.
std::string imported(std::string_view text, const char* game = nullptr, std::string_view given = {})
{
    const GameDefinition* wanted = game != nullptr ? &findGame(catalog(), game) : nullptr;
    auto levels = importForeign(text, catalog(), wanted);
    if (!levels) {
        const TypedRows rows = TypedRows::in(text);
        if (!looksDrawn(rows))
            return "no drawing";
        const Legend legend
            = legendFor(rows, given.empty() ? Legend() : readLegend(given), catalog(), wanted);
        std::string question;
        for (const TypedRows::Character& character : missingFrom(legend, rows))
            question += character.text;
        if (!question.empty())
            return "asks " + question;
        levels = importRows(rows, legend, catalog(), wanted);
    }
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
    const std::string clean = "#.*A\n→A.1\n";
    for (const char* text : {"#.*A\n→A.1", "\r\n# *A  \r\n>A_1\r\n\r\n", "```\n█·*A\n▶A01\n```",
                             "  \"#.*A\",\n  \"→A.1\"", "#\t\t*\tA\n→\tA\t\t1\n"})
        CHECK(rowsRead(text) == clean);
    for (const char* text : {"", " \n", "hello world", "level.gnl", "{\"game\": 1}", "5 3\n#####"})
        CHECK(rowsRead(text) == "nothing");
    CHECK(mentions(refusalOf([] { rowsRead(std::string(256, '#')); }), "256×1"));
}

TEST_CASE("a drawing is found in a mail, a fence or a table")
{
    const std::string clean = "#####\n#..*#\n#...#\n#####\n";
    for (const char* text :
         {"> #####\n> #  *#\n> #   #\n> #####\n", ">#####\n>#  *#\n>#   #\n>#####\n",
          "> > #####\n> >\n> > #  *#\n> >\n> > #   #\n> >\n> > #####\n",
          ">> #####\n>> #..*#\n>> #...#\n>> #####\n",
          "Ada wrote:\n> Hi,\n>\n> #####\n> #  *#\n> #   #\n> #####\n\nNice one!\n-- \n***",
          "#####\n\n#  *#\n\n#   #\n\n#####\n", "#####\r\r\n#  *#\r\r\n#   #\r\r\n#####\r\r\n",
          "#####\n#  *#\n\n#   #\n#####\n", "Level 1\n#####\n#  *#\n#   #\n#####\n",
          "Уровень\n#####\n#  *#\n#   #\n#####\n",
          "Try this: ###\n```text\n#####\n#  *#\n#   #\n#####\n```\n###",
          "> ```maze\n> #####\n> #  *#\n> #   #\n> #####\n> ```",
          "    #####\n    #..*#\n    #...#\n    #####\n", "\t#####\n\t#  *#\n\t#   #\n\t#####\n",
          "# # # # #\n# . . * #\n# . . . #\n# # # # #\n", "#,#,#,#,#\n#,,,*,#\n#,,,,#\n#,#,#,#,#\n",
          "\"My maze, first try\",,,,\n,,,,\n#,#,#,#,#\n#,,,*,#\n#,,,,#\n#,#,#,#,#\n",
          "maze = [\n  '#####',\n  '#  *#',\n  '#   #',\n  '#####'\n]"}) {
        INFO(std::string(text));
        CHECK(rowsRead(text) == clean);
    }
}

TEST_CASE("what only resembles a mail keeps its meaning")
{
    CHECK(rowsRead(">..#\n>..#") == "→..#\n→..#\n");
    CHECK(rowsRead("###\n\n  *") == "###\n...\n..*\n");
    CHECK(rowsRead("# # #\n# # #") == "#.#.#\n#.#.#\n");
    CHECK(rowsRead("aAb\n#B#") == "aAb\n#B#\n");
}

TEST_CASE("a character whose meaning is in doubt is asked about")
{
    CHECK(imported("11111\n10001\n11111") == "asks 10");
    CHECK(imported("1 1 1\n1 0 1\n1 1 1") == "asks 10");
    CHECK(imported("[[1,1,1],\n [1,0,1],\n [1,1,1]]") == "asks 10");
    CHECK(imported("*****\n*   *\n*****", "snake") == "asks *");
    CHECK(imported("OOOOO\nO   O\nOOOOO") == "asks O");
    CHECK(imported("wwwww\nw.A.w\nwwwww") == "asks wA");
    CHECK(imported("+--+--+\n|  |  |\n+--+--+") == "asks +-|");
    CHECK(imported("⬛️⬛️⬛️\n⬛️⬜️⬛️\n⬛️⬛️⬛️") == "asks ⬛⬜");
    CHECK(imported("#####\n#.S.#\n#####") == "asks S");
    CHECK(imported("#####\n#S.E#\n#####") == "asks SE");
    CHECK(imported("#####\n#..X#\n#####") == "asks X");
    CHECK(imported("#####\n#1.1#\n#####") == "asks 1");
    CHECK(imported("#####\n#.?.#\n#####") == "asks ?");
    CHECK(imported("GGG.MMM") == "asks GM");
    CHECK(imported("Hello there\n...\nsee you soon") == "no drawing");
    CHECK(imported("Dear Ada,\nhere is the maze that I promised you.") == "no drawing");
}

TEST_CASE("a legend settles what the characters mean")
{
    CHECK(
        mentions(imported("11111\n10001\n10001\n11111", nullptr, "1=wall"), "snake ##### #...# #...# #####"));
    CHECK(imported("OOOOO\nOS oO\nO   O\nOOOOO", nullptr, "O=wall, S=Start, o=fruit")
          == "snake ##### #..*# #...# #####");
    CHECK(imported("11111\n1S.E1\n11111", nullptr, "1=wall,S=start") == "asks E");
    CHECK(imported("A...A", nullptr, "A=letter") == "snake A...A");

    CHECK(readLegend(",=wall,==empty, =fruit")
          == Legend{{",", Meaning::Wall}, {"=", Meaning::Empty}, {" ", Meaning::Fruit}});
    const auto refusal = [](const char* legend) { return refusalOf([&] { readLegend(legend); }); };
    CHECK(mentions(refusal("1=wal"), "cannot mean \"wal\""));
    CHECK(mentions(refusal("1=wall,0"), "\"0\" is not of the form"));
    CHECK(mentions(refusal("1=wall,1=empty"), "two meanings"));
    CHECK(mentions(refusal("?=letter"), "not a letter"));
}

TEST_CASE("the first character that does not fit is named with its line")
{
    CHECK(mentions(firstMisfitIn("\nDear Ada\nhow are you?").english(), "\"?\", in line 3"));
}

TEST_CASE("rows go to the first game that can play them, or to the one that is named")
{
    CHECK(imported("#....\n.....\n...A.\n.A..*") == "snake #.... ..... ...A. .A..*");
    CHECK(imported("TTT.....JJ\n.T......J.") == "tetris TTT.....JJ .T......J.");
    CHECK(imported("GGG.MMM", "invaders") == "invaders GGG.MMM");
    CHECK(imported("II..\n..LL") == "tetris II.. ..LL");
    CHECK(imported("###.TTT...", "tetris") == "tetris ###.TTT");
    CHECK(imported("XXXXX\nxx_tx", "tetris") == "tetris ##.T# | Left out: 1 full row.");
    CHECK(imported("#*A.A", "blockade") == "blockade #.A.A | Left out: the placed fruit.");
    CHECK(imported("1A#A", "invaders")
          == "invaders .### | This game has no A, so those cells are plain. | Left out: the starts.");
    CHECK(mentions(refusalOf([] { imported("#...", "asteroids"); }), "has no drawing"));
    CHECK(mentions(refusalOf([] { imported(std::string(12, '#'), "invaders"); }), "does not fit in 11×6"));
    CHECK(mentions(refusalOf([] { imported("#A..", "snake", "A=letter"); }), "leads nowhere"));
}

TEST_CASE("a drawing whose walls cover the usual starts gets others")
{
    for (const char* game : {"snake", "blockade"})
        CHECK(mentions(imported("#######\n#######\n.......\n#######\n.......\n#######", game),
                       "where there is room"));
}

TEST_CASE("a start without a heading is turned away from a wall")
{
    CHECK(imported("#####\n#.#1#\n#.#.#\n#*..#\n#####")
          == "snake ##### #.#.# #.#.# #*..# ##### | A start would face a wall, so it is turned to where "
             "there is room.");
}

TEST_CASE("a tall board gets a taller well")
{
    const TypedRows rows = TypedRows::in(joined(std::vector<std::string>(22, "#........."), "\n"));
    const std::optional levels
        = importRows(rows, readLegend("#=wall"), catalog(), &findGame(catalog(), "tetris"));
    CHECK(std::get<int>(levels->rulesOf(0).at("height")) == 26);
    CHECK(mentions(refusalOf([&] { levels->rulesOf(1); }), "this has 1 page."));
}

TEST_CASE("a foreign level can go to another game, and a preset that quotes a code is no import")
{
    CHECK(imported("6 5\n######\n#1   #\n#    #\n#   2#\n######\n", "snake")
          == "snake ###### #....# #....# #....# ######");
    CHECK(!importForeign(R"({"description": "v115@vhAAgH"})", catalog()));
    CHECK(importForeign("/me found v115@vhAAgH", catalog()));
    CHECK(importForeign("{clan} v115@vhAAgH", catalog()));
}

} // namespace quarters::test
