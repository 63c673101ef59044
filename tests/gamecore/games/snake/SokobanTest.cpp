#include "gamecore/games/snake/Sokoban.h"

#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/LevelImport.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

using Strings = std::vector<std::string>;

const std::string porch = "  ####\n###  #\n#@$ .#\n# *###\n####\n";
const std::string corridor = "#####\n#@$.#\n#####\n";

RuleValues sokobanRules(std::string_view text, std::size_t page = 0)
{
    return importForeign(text, catalog()).value().rulesOf(page);
}

/// The level as it stands after a press for each of the letters u, r, d and l.
Match sokobanAfter(std::string_view text, std::string_view moves)
{
    Match match(Setup::of(findGame(catalog(), "snake"), sokobanRules(text), 1));
    for (const char move : moves) {
        const auto button = static_cast<int>(std::string_view("urdl").find(move));
        match.step({{0, button, true}, {0, button, false}});
    }
    return match;
}

Strings sokobanTitles(const std::string& text)
{
    const ForeignPages pages = snake::readSokoban(text);
    Strings titles;
    for (std::size_t page = 0; page < pages.count; ++page)
        titles.push_back(pages.titleOf(page));
    return titles;
}

std::string withEach(std::string text, std::string_view part, std::string_view replacement)
{
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + replacement.size()))
        text.replace(at, part.size(), replacement);
    return text;
}

} // namespace

TEST_CASE("A Sokoban level is a puzzle that is won when every target is covered")
{
    CHECK_FALSE(sokobanAfter(porch, "r").isOver());
    const Match won = sokobanAfter(porch, "rr");
    CHECK(won.status().outcome == Outcome::Won);
    CHECK(won.status().moves == 2);
    CHECK(sokobanRules(porch).at("rankBy") == RuleValue(std::string("moves")));
    CHECK(snake::readSokoban(porch).at(0).notes.empty());

    const std::string_view onTarget = "#####\n#   #\n#+$ #\n#####";
    CHECK_FALSE(sokobanAfter(onTarget, "urrd").isOver());
    CHECK(sokobanAfter(onTarget, "urrdl").status().outcome == Outcome::Won);
}

TEST_CASE("A Sokoban level smaller than the least arena gains walls and no floor")
{
    CHECK(sokobanAfter(corridor, "r").status().outcome == Outcome::Won);
    CHECK(sokobanAfter("###\n#@#\n#$#\n#.#\n###", "d").status().outcome == Outcome::Won);
    CHECK(std::get<CellGrid>(sokobanRules("@$.").at("walls")).toRows()
          == Strings{"...#", "####", "####", "####"});
}

TEST_CASE("A Sokoban level reads alike however it was saved or passed on")
{
    const RuleValues clean = sokobanRules(porch);
    for (const std::string& text :
         {withEach(porch, "\n", "\r\n"), withEach(porch, "\n", "\r"), "\xEF\xBB\xBF" + porch,
          withEach(porch, " ", "-"), withEach(porch, " ", "_"), withEach(porch, " ", "\xC2\xA0"),
          withEach(porch, "\n", "  \t\n"), withEach(porch, "\n", "\n\n"), withEach(porch, "\n", " ; row\n"),
          withEach('\n' + porch, "\n", "\n> "), withEach('\n' + porch, "\n", "\n\t"),
          "Try this:\n```\n" + porch + "```\n-- \nAda", "##########\n# Levels #\n##########\n\n" + porch,
          "-----\n" + porch + "-----\n", "#1\n" + porch, "## 1\n" + porch, "2.\n" + porch,
          ";####\n" + porch}) {
        CAPTURE(text);
        CHECK(snake::readSokoban(text).count == 1);
        CHECK(sokobanRules(text) == clean);
    }
}

TEST_CASE("A line of floor is a row inside a Sokoban level, and a rule between two")
{
    CHECK(sokobanRules(corridor + "-\n#####\n").at("height") == RuleValue(5));
    CHECK(snake::readSokoban(corridor + "-----\n" + porch).count == 2);
}

TEST_CASE("Sokoban titles are found above and below their levels")
{
    const Strings both{"Porch", "Corridor"};
    const Strings texts{"; My levels\n\n; Porch\n\n" + porch + "\n; Corridor\n\n" + corridor,
                        "Porch\n" + porch + "Corridor\n" + corridor,
                        ";  1 'Porch'\n\n" + porch + "\n; 2\n'Corridor'\n\n" + corridor,
                        "Title: Porch\n" + porch + "\nTitle: Corridor\nAuthor: Ada\n" + corridor,
                        "; My levels\n\n" + porch + "; Porch\n\n" + corridor + "; Corridor\n",
                        "Title: All\n\n1\n" + porch
                            + "Title: Porch\nComment:\nEasy\n\nI think\nComment-End:\n\n2\n" + corridor
                            + "title: Corridor",
                        porch + "Title: Porch\n" + corridor + "Title: Corridor\n"};
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(sokobanTitles(text) == both);
    }
    CHECK(sokobanTitles("; 1\n\n" + porch + "\nSolution:\nRR\n\n" + corridor) == Strings{"", ""});
}

TEST_CASE("A Sokoban preset has a name, an author and a goal")
{
    const ImportedLevels levels
        = importForeign("Author: Ada\n\n" + porch + "Title: Porch\nAuthor: Bob\n\n" + corridor, catalog())
              .value();
    CHECK(levels.presetOf(0, "Mine").name == "Porch");
    CHECK(levels.presetOf(0, "Mine").author == "Bob");
    CHECK(levels.presetOf(1, "Mine").name == "Mine 2");
    CHECK(levels.presetOf(1, "Mine").author == "Ada");
    CHECK(levels.presetOf(1, "Mine").briefing.goal == "Cover every target with a crate");
}

TEST_CASE("A damaged Sokoban level is named, and keeps its place among the others")
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"######\n#@$$.#\n######\n", "as many crates as targets, but has 2 and 1"},
        {"######\n#@$.@#\n######\n", "one player, but has 2"},
        {"#####\n# $.#\n#####\n", "one player, but has 0"},
        {"####\n#@ #\n####\n", "no crate"},
        {"######\n#@$é.#\n######\n", "Line 9 has \"é\""},
        {"######\n#@\t$.#\n######\n", "Line 9 has a tab"},
        {"5#\n#@$.#\n5#\n", "Line 8 has a number"},
        {"#####\n#@$.#\n5#\n", "Line 10 has a number"},
        {"5#|#@$.#|5#\n", "Line 8 has a number"},
        {"x####\n#@$.#\n#####\n", "Line 8 has \"x\""},
        {"#####\n#@$.#\n####x\n", "Line 10 has \"x\""},
        {"#@$." + std::string(252, '#') + '\n', "256×1 cells"},
        {withEach(std::string(11, 'x'), "x", std::string(250, '*') + '\n') + "@\n", "more than 2500 crates"}};
    for (const auto& fault : faults) {
        const std::string text = joined({porch, "; Odd\n" + fault.first, corridor}, "\n");
        const std::string refusal = refusalOf([&] { sokobanRules(text, 1); });
        CAPTURE(refusal);
        CHECK(refusal.starts_with("Sokoban level 2 of 3, \"Odd\", from line 8,"));
        CHECK(mentions(refusal, fault.second));
        CHECK(sokobanRules(text, 0) == sokobanRules(porch));
        CHECK(sokobanRules(text, 2) == sokobanRules(corridor));
    }
    CHECK(mentions(refusalOf([] { sokobanRules("#######\n#@$ $.#\n#######"); }), "has 2 and 1"));
}

TEST_CASE("A Sokoban level that is open or won already says so")
{
    CHECK(mentions(snake::readSokoban("#####\n#@$.#").at(0).notes.at(0).english(), "gap"));
    CHECK(mentions(snake::readSokoban("####\n#@*#\n####").at(0).notes.at(0).english(), "won at once"));
}

TEST_CASE("Other drawings are not taken for Sokoban")
{
    for (const char* text :
         {"#####\n#.*.#\n#####", "#####\n# * #\n#####", "#####\n#1 *#\n#####", "#####\n#@.*#\n#####",
          "######\n#@..$#\n#....#\n######", "#####\n#@ $#\n#####", "+--+\n|* |\n+--+",
          "5 3\n#####\n#1 2#\n#####", "######\n#A@*A#\n######", "It costs $5. Write to a@b."}) {
        CAPTURE(text);
        CHECK(snake::readSokoban(text).count == 0);
    }
}

} // namespace quarters::test
