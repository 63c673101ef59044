#include "app/formats/PresetFormat.h"

#include "app/formats/Assignments.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

const char* const cleanPreset
    = R"({"format": 1, "game": "snake", "name": "Café", "rules": {"width": 20, "wrap": false}})";

Preset presetFrom(const std::string& bytes)
{
    return readPreset(bytes, catalog());
}

std::string problemsOf(const std::string& bytes)
{
    return refusalOf([&] { presetFrom(bytes); });
}

std::string problemsOfRules(const std::string& rules)
{
    return problemsOf(R"({"format": 1, "game": "snake", "rules": {)" + rules + "}}");
}

} // namespace

TEST_CASE("a rule that is left out takes its default")
{
    const Preset preset = presetFrom(cleanPreset);
    CHECK(preset.name == "Café");
    CHECK(std::get<int>(preset.rules.at("width")) == 20);
    CHECK(std::get<int>(preset.rules.at("height")) == 50);
}

TEST_CASE("a preset as people save it reads like the clean one")
{
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): one variant is too long for a line.
    const std::vector<std::string> variants{
        "// mine\r\n{\r\n\"game\": \"snake\", /* a, } */ \"name\": \"Café\",\r\n\"rules\": {\"width\": 20, "
        "\"wrap\": false, // x\r\n},}\r\n",
        R"({"Format": "1", "GAME": "Snake", "name": " Café ", "Rules": {"WIDTH": "20", "Wrap": "False"}})",
        "{\"game\":\xc2\xa0\"snake\", \"name\": \"Café\", \"rules\": {\"width\": 20.0, \"wrap\": 0}}",
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    for (const std::string& variant : variants) {
        INFO(variant);
        CHECK(presetFrom(variant) == presetFrom(cleanPreset));
    }
}

TEST_CASE("commas and slashes stay as they are inside a name")
{
    CHECK(presetFrom(R"({"game": "snake", "name": "a,} // \",]"})").name == R"(a,} // ",])");
}

TEST_CASE("a problem with a rule starts with its key and names the cause")
{
    CHECK(problemsOfRules(R"("widht": 20)") == R"(widht: Unknown key. Did you mean "width"?)");
    CHECK(problemsOfRules(R"("width": 20, "Width": 30)") == "Width: This key is repeated. Keep only one.");
    CHECK(problemsOfRules(R"("width": 300)") == "width: 300 is out of range: it must be from 4 to 255.");
    CHECK(mentions(problemsOfRules(R"("width": 1e30)"), "must be from 4 to 255"));
    CHECK(mentions(problemsOfRules(R"("width": 20.5)"), "width: Expected a whole number"));
    CHECK(mentions(problemsOfRules(R"("width": null)"), "width: Expected a number"));
    CHECK(mentions(problemsOfRules(R"("wrap": "maybe")"), "wrap: Expected true / false"));
    CHECK(mentions(problemsOfRules(R"("walls": ["..?"])"), "walls: Row 1, column 3"));
    CHECK(mentions(problemsOfRules(R"("width": 6, "walls": ["......."])"), "walls: The drawing is 7×1"));
    CHECK(mentions(problemsOfRules(R"("starts": [[100, 0]])"), "starts: Cell [100, 0] is outside"));
}

TEST_CASE("every problem is reported, not just the first")
{
    const std::string problems = problemsOfRules(R"("widht": 1, "height": 1, "wrap": 7)");
    CHECK(mentions(problems, "widht:"));
    CHECK(mentions(problems, "height:"));
    CHECK(mentions(problems, "wrap:"));
}

TEST_CASE("a file that cannot be a preset is refused with its cause")
{
    CHECK(mentions(problemsOf("{\n\"game\": \"snake\",\n\"name\" \"x\"\n}"), "line 3"));
    CHECK(mentions(problemsOf("{\n\"game\": \"snake\"\n"), "ends too early"));
    CHECK(mentions(problemsOf(R"({"format": 2, "game": "pong"})"), "newer format 2"));
    CHECK(mentions(problemsOf(R"({"game": "snek"})"), R"(Did you mean "snake"?)"));
    CHECK(mentions(problemsOf("{}"), "which game"));
    CHECK(mentions(problemsOf("[]"), "not a preset"));
    CHECK(mentions(problemsOf(" \n"), "empty"));
    CHECK(mentions(problemsOf(std::string(33, '[')), "32 levels"));
}

TEST_CASE("assignments take JSON or a bare word, and are validated together")
{
    const Schema& schema = findGame(catalog(), "snake").rules;
    const RuleValues values
        = withAssignments(schema, schema.defaults(), {"starts=[[150, 2]]", "WIDTH=200", "wrap=off"});
    CHECK(std::get<Starts>(values.at("starts")) == Starts{{{150, 2}}});
    CHECK(!std::get<bool>(values.at("wrap")));
    CHECK(refusalOf([&] {
              withAssignments(schema, schema.defaults(), {"walls=[\"#"});
          }).starts_with("walls: Broken syntax"));
}

} // namespace quarters::test
