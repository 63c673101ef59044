#include "gamecore/games/tetris/Fumen.h"

#include "gamecore/games/tetris/FumenCode.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

Words boardOf(const ForeignLevel& page)
{
    const auto& board = std::get<CellGrid>(page.rules.at("startBoard"));
    return board.resized(10, board.cropped(Anchor::Bottom).height(), Anchor::Bottom).toRows();
}

struct FumenMove {
    char piece = '.';
    int turns = 0;
    Cell pivot;
    int flags = 0;
};

/// Pages that change nothing but by their actions. The first has the comment.
std::string codeOf(const std::vector<FumenMove>& moves, std::string_view comment = {})
{
    fumen::Writer code;
    code.number(8 * 240 + 239, 2);
    code.number(static_cast<int>(moves.size()) - 1, 1);
    for (const auto& [piece, turns, pivot, flags] : moves) {
        const int value = static_cast<int>(std::string_view(".ILOZTJS").find(piece));
        code.number(
            value + 8 * (turns + 4 * (10 * pivot.y + pivot.x + 240 * (flags + (comment.empty() ? 0 : 8)))),
            3);
        if (!comment.empty())
            code.comment(std::exchange(comment, {}));
    }
    return code.code();
}

std::string fumenRefusal(const std::string& text)
{
    return test::refusalOf([&] { readFumen(text); });
}

} // namespace

TEST_CASE("a board and its pieces come back from their code, also out of a link")
{
    const Words rows{"T.........", "IOTSZJL#.#"};
    const std::string code
        = writeFumen(test::setupOf(definition(), {startBoard(rows), "startPieces=TIO"}).rules);
    const std::string data = code.substr(5);
    for (const std::string& text :
         {code, "https://example.org/?m115@" + data.substr(0, 9) + '?' + data.substr(9) + "#english.js",
          "https://example.org/#?d=v115%40" + data + "&x=1",
          "Try\n`D115@" + data.substr(0, 4) + "\n " + data.substr(4) + "`\n"}) {
        INFO(text);
        const ForeignLevel page = readFumen(text).at(0);
        CHECK(boardOf(page) == rows);
        CHECK(page.rules.at("startPieces") == RuleValue(std::string("TIO")));
        CHECK(page.notes.empty());
    }
    CHECK(writeFumen(definition().rules.defaults()) == "v115@vhAAgH");
    CHECK(test::mentions(test::refusalOf([] { writeFumen(test::setupOf(definition(), {"width=8"}).rules); }),
                         "10 columns"));
}

TEST_CASE("each piece locks into the cells of its turn")
{
    const std::vector<std::tuple<char, int, std::string>> cases{
        {'I', 0, "....IIII...."}, {'I', 1, ".I...I...I...I.."}, {'I', 3, ".I...I...I...I.."},
        {'O', 3, ".....OO..OO."}, {'L', 0, "....LLL.L..."},     {'L', 1, ".L...L...LL."},
        {'L', 2, "..L.LLL....."}, {'L', 3, "LL...L...L.."},     {'J', 1, ".JJ..J...J.."},
        {'J', 3, ".J...J..JJ.."}, {'T', 1, ".T...TT..T.."},     {'T', 2, ".T..TTT....."},
        {'Z', 2, "....ZZ...ZZ."}, {'Z', 3, "..Z..ZZ..Z.."},     {'S', 0, ".....SS.SS.."},
        {'S', 1, "S...SS...S.."}};
    for (const auto& [piece, turns, cells] : cases) {
        const auto pages = readFumen(codeOf({{piece, turns, {1, 1}}, {}}));
        const auto board = std::get<CellGrid>(pages.at(1).rules.at("startBoard"));
        CHECK(board.part({}, 4, static_cast<int>(cells.size()) / 4).symbols() == cells);
    }
}

TEST_CASE("between pages, rows clear, the field mirrors, and a quiz uses up its pieces")
{
    const auto pages = readFumen(
        codeOf({{'I', 0, {1, 22}}, {'I', 0, {5, 22}}, {'O', 0, {8, 21}, 2}, {'T', 2, {5, 22}, 16}, {}},
               "%23Q%3D%5BO%5D(I)it"));
    REQUIRE(pages.count == 5);
    CHECK(pages.at(0).rules.at("startPieces") == RuleValue(std::string("OIIT")));
    CHECK(boardOf(pages.at(2)) == Words{"IIIIIIII.."});
    CHECK(boardOf(pages.at(3)) == Words{"OO........"});
    CHECK(boardOf(pages.at(4)) == boardOf(pages.at(3)));
    CHECK(pages.at(4).rules.at("startPieces") == RuleValue(std::string("T")));
}

TEST_CASE("the older version has a lower field")
{
    fumen::Writer code;
    for (const int run : {8 * 220 + 199, 16 * 220, 8 * 220 + 18})
        code.number(run, 2);
    code.number(0, 3);
    CHECK(boardOf(readFumen("v110@" + code.code().substr(5)).at(0)) == Words{"#........."});
}

TEST_CASE("a code is found among the words and signs of a message")
{
    const Words rows{"##........", "###...####", "####.#####"};
    const std::string code = "v115@HhB8HeC8CeH8AeE8JeAgH";
    const std::string link = "<a href=\"https://example.org/?" + code + "\">" + code + "</a>";
    for (const std::string& text :
         {code + " any ideas", "Try " + code + ".", "**" + code + "**", "[code]" + code + "[/code]", link,
          code + "\n-- \nAda Lovelace", code + "? Or is there a better one", code + "\nThanks\nAda",
          code + "です", "|" + code + "|TSD|",
          "> " + code.substr(0, 12) + "\r\n> " + code.substr(12) + "\r\n\r\nnice"}) {
        INFO(text);
        const ForeignPages pages = readFumen(text);
        REQUIRE(pages.count == 1);
        CHECK(boardOf(pages.at(0)) == rows);
        CHECK(pages.at(0).notes.empty());
    }

    const ForeignLevel overrun = readFumen("v115@HhB8HeC8CeH8AeF8JeAgH").at(0);
    CHECK(boardOf(overrun).size() == 3);
    CHECK(test::mentions(overrun.notes.back().english(), "beyond the end"));

    const ForeignPages two = readFumen("v115@vhAAgH or " + code + ", but not v115@vh");
    REQUIRE(two.count == 2);
    CHECK(boardOf(two.at(1)) == rows);
    CHECK(test::mentions(two.at(1).notes.back().english(), "another code"));
}

TEST_CASE("any page of a code with thousands can be had")
{
    // Each page mirrors a board that has one cell in a corner.
    fumen::Writer code;
    for (const int run : {8 * 240 + 219, 16 * 240, 8 * 240 + 18})
        code.number(run, 2);
    constexpr int mirror = 32 * 240 * 2;
    code.number(mirror, 3);
    for (int page = 1; page < 5000; ++page) {
        code.number(8 * 240 + 239, 2);
        code.number(0, 1);
        code.number(mirror, 3);
    }
    const ForeignPages pages = readFumen(code.code());
    REQUIRE(pages.count == 5000);
    for (const std::size_t page : {0, 1, 255, 256, 257, 4999})
        CHECK(boardOf(pages.at(page)) == Words{page % 2 == 0 ? "#........." : ".........#"});
}

TEST_CASE("a damaged code is refused with its cause")
{
    CHECK(test::mentions(fumenRefusal("v115@"), "cut short"));
    CHECK(test::mentions(fumenRefusal("v115@vhAAg"), "cut short"));
    CHECK(test::mentions(fumenRefusal("v115@vh!AgH"), "damaged at \"!AgH\""));
    CHECK(test::mentions(fumenRefusal("v115@AAvhAAgH"), "describes no board"));
    CHECK(test::mentions(fumenRefusal(codeOf({{'I', 0, {0, 22}}})), "describes no board"));
    CHECK(test::mentions(fumenRefusal("v105@7eAAA"), "version 105"));
    CHECK(test::mentions(fumenRefusal("v115@HhB8HeC8 is my setup"), "fumen code is"));
    CHECK(readFumen("adam115@example.org").count == 0);
    CHECK(readFumen("ada115@example.org").count == 0);
}

} // namespace quarters::tetris
