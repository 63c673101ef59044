#include "gamecore/games/snake/Nibbles.h"

#include "gamecore/base/Words.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// Those lines at the top left of a level that is otherwise that floor, with a wall along its last line.
std::string nibblesLevel(std::vector<std::string> lines, char floor = '.')
{
    lines.resize(65);
    for (std::string& line : lines)
        line.append(92 - charactersOf(line).size(), floor);
    lines.emplace_back(92, 'c');
    return joined(lines, "\n") + '\n';
}

std::vector<std::string> cornerOf(const ForeignLevel& level, int width, int height)
{
    return std::get<CellGrid>(level.rules.at("walls")).part({}, width, height).toRows();
}

} // namespace

TEST_CASE("ASCII and Unicode levels read alike, with their starts in reading order")
{
    const ForeignLevel level = snake::readNibbles(nibblesLevel({"┏━┓▶", "◀+▲▼"})).at(0);
    CHECK(snake::readNibbles(nibblesLevel({"bclp", "namo"}, 'a')).at(0).rules == level.rules);
    CHECK(cornerOf(level, 4, 2) == std::vector<std::string>{"###.", "...."});
    CHECK(
        std::get<Starts>(level.rules.at("starts"))
        == Starts{
            {{3, 0}, Direction{1}}, {{0, 1}, Direction{3}}, {{2, 1}, Direction{0}}, {{3, 1}, Direction{2}}});
    CHECK(level.rules.at("wrap") == RuleValue(true));
    CHECK(level.notes.empty());
}

TEST_CASE("a level reads the same under a title, quoted and double spaced")
{
    for (const char floor : {'.', 'a'}) {
        const std::string clean = nibblesLevel({"bclp", "namo"}, floor);
        std::string mail = "Here is my level:\n";
        for (const std::string_view line : splitLines(trimmed(clean)))
            mail += "> " + std::string(line) + "\n\n";
        CHECK(snake::readNibbles(mail).at(0).rules == snake::readNibbles(clean).at(0).rules);
    }
}

TEST_CASE("warps become portals, and what changes is said")
{
    const ForeignLevel level = snake::readNibbles(nibblesLevel({"............", ".R.r.S..S.Q.T.u"})).at(0);
    CHECK(cornerOf(level, 15, 2) == std::vector<std::string>{"RR.............", "RR.r.S..S......"});
    CHECK(level.notes.size() == 4);
}

TEST_CASE("a damaged level is refused with its cause, and another text is passed over")
{
    const std::string whole = nibblesLevel({"┏━┓"});
    const auto refusal = [](const std::string& text) { return refusalOf([&] { snake::readNibbles(text); }); };
    CHECK(mentions(refusal(whole.substr(0, 1000)), "66 lines, but this one has 11"));
    CHECK(mentions(refusal(whole + whole), "has 132"));
    CHECK(mentions(refusal('.' + whole), "Line 1 of the Nibbles level must be 92 characters long, not 93"));
    CHECK(mentions(refusal(nibblesLevel({"", ".?"})), "Line 2, column 2"));
    CHECK(mentions(refusal(nibblesLevel({"R"})), "Line 1, column 1"));
    CHECK(snake::readNibbles("####\n#..#\n").count == 0);
    CHECK(snake::readNibbles(std::string(92, '.')).count == 0);
}

} // namespace quarters::test
