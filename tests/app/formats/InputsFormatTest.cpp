#include "app/formats/InputsFormat.h"

#include "gamecore/games/snake/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Script scriptOf(std::string_view bytes)
{
    return readInputs(bytes, snake::definition(), 1);
}

} // namespace

TEST_CASE("a line with no last word is a tap, and events keep their order within a tick")
{
    CHECK(scriptOf("9 1 left release\n3 1 left press\n3 1 up\n")
          == Script{{3, {0, 3, true}}, {3, {0, 0, true}}, {3, {0, 0, false}}, {9, {0, 3, false}}});
}

TEST_CASE("an inputs file as people save it reads like the clean one")
{
    const Script clean = scriptOf("3 1 up press\n10 1 left\n");
    CHECK(scriptOf("# mine\r\n\r\n  3\t1  UP Press \r\n10 1 Left # turn") == clean);
    CHECK(scriptOf("tick;seat;button;action\r3;1;\"up\";press\r10.0;1;left;\r") == clean);
}

TEST_CASE("a header says which column is which")
{
    for (const char* text :
         {"action,button,seat,tick\npress,up,1,3\n,left,1,10",
          "tick,seat,button,action,Remarks\n3,1,up,press,\"go, now\"\n,,,,later\n10,1,left,,#N/A",
          "Remarks;Tick;Seat;Button;Action\nsee #3, 5\" on;3;1;up;press\n# mine\n;10;1;left # turn",
          "# mine\nseat tick button action\n1 3 up press\n1 10 left",
          "My best run,,,\n,,,\ntick,seat,button,action\n3,1,up,press\n10,1,left,",
          "```text\n3 1 up press\n10 1 left\n```", "sep=,\ntick,seat,button,action\n3,1,up,press\n10,1,left,",
          "sep=;\n3;1;up;press\n10;1;left", "\"sep=|\"\nbutton|tick|seat|action\nup|3|1|press\nleft|10|1|"}) {
        INFO(text);
        CHECK(scriptOf(text) == scriptOf("3 1 up press\n10 1 left"));
    }
    CHECK(scriptOf("tick,seat,button,Remarks\n3,1,up,first") == scriptOf("3 1 up"));
}

TEST_CASE("lines that read in the plain order do so under any header")
{
    for (const std::string header :
         {"tick,button,seat", "tick,seat,button,state", "tick,seat,button", "tick"})
        CHECK(scriptOf(header + "\n3,1,up,press\n4 1 up") == scriptOf("3 1 up press\n4 1 up"));
}

TEST_CASE("under a header, the line that is at fault is named")
{
    const auto problemOf = [](std::string_view bytes) { return refusalOf([&] { scriptOf(bytes); }); };
    CHECK(problemOf("button,seat,tick\nup,1,3\nlef,1,4").starts_with("Line 3: There is no button"));
    CHECK(mentions(problemOf("button,seat,tick\n#N/A,1,3"), "spreadsheet's error"));
    CHECK(mentions(problemOf("button,seat,tick,state\nup,1,3,press"), R"(the heading "action")"));
    CHECK(problemOf("tick,seat,button,state\n3,1,up,press\n4,1,up,relase")
          == "Line 3: Expected press / release.");
}

TEST_CASE("a bad line is refused by its number and cause")
{
    const auto problemOf = [](std::string_view bytes) { return refusalOf([&] { scriptOf(bytes); }); };
    CHECK(problemOf("\n0 1 lef") == R"(Line 2: There is no button "lef". Did you mean "left"?)");
    CHECK(problemOf("-1 1 up").starts_with(R"(Line 1: The tick "-1")"));
    CHECK(problemOf("0 0 up").starts_with(R"(Line 1: There is no seat "0")"));
    CHECK(problemOf("0 2 up").starts_with(R"(Line 1: There is no seat "2")"));
    CHECK(problemOf("0 1 up hold") == "Line 1: Expected press / release.");
    CHECK(problemOf("0 up").starts_with("Line 1: Expected TICK SEAT BUTTON"));
}

TEST_CASE("a tick out of range is refused with the range")
{
    CHECK(scriptOf("2147483647 1 up").size() == 2);
    CHECK(refusalOf([] { scriptOf("2147483648 1 up"); })
          == R"(Line 1: The tick "2147483648" is not a whole number from 0 to 2147483647.)");
}

TEST_CASE("a spreadsheet's error is no comment, in any column and language")
{
    for (const std::string line : {"#N/A,1,drop", "#REF! 1 up", "#VALUE!", "\"#DIV/0!\";1;up", "5,#NAME?,up",
                                   "5,1,#NUM!", "5,1,up,#N/A", "5 1 up #REF!", "#WERT!;1;up", "#NV\t1\tup",
                                   "#¡REF! 1 up", "5;1;up;#VALEUR!", "#N/D,#N/D,#N/D", "#####,1,up"}) {
        const std::string refusal = refusalOf([&] { scriptOf("5,1,up\n" + line); });
        INFO(line, ": ", refusal);
        CHECK((refusal.starts_with("Line 2: \"#") && mentions(refusal, "spreadsheet's error")));
    }
}

TEST_CASE("a comment may look somewhat like a spreadsheet's error")
{
    for (const std::string comment :
         {"#", "#note", "# N/A", "# gave #REF!", "// #N/A", "#TODO!", "#TODO! fix this", "#TICK,SEAT,BUTTON",
          "#5,1,up", "#1/2,1,up", "########", "### 1 intro", "###,,", "#why?,1"}) {
        INFO(comment);
        CHECK(scriptOf(std::string(comment).append("\n5 1 up ").append(comment)) == scriptOf("5 1 up"));
    }
}

} // namespace quarters::test
