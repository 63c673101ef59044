// What a designer is told about sentences that never fire, and about limits.
#include "app/formats/PresetFormat.h"
#include "gamecore/rules/Validation.h"
#include "tests/gamecore/logic/Strip.h"
#include "tests/support/RandomLogic.h"

#include <set>

namespace quarters::test {

namespace {

const std::string wins = "'do':[{'end':'win'}]";

std::string when(const std::string& trigger, const std::string& rest = wins)
{
    return "{'when':" + trigger + ',' + rest + '}';
}

/// The warnings of a level with two pads and three gems, and a kind "ghost" that is painted nowhere.
std::string warned(const std::string& logic, const std::vector<std::string>& more = {})
{
    const std::string kinds
        = pad + ',' + gem + ",{'name':'ghost'},{'name':'door','symbol':'d','touch':'solid'}";
    return warningsOf(strip(kinds, "'..pp.ggg.d'", logic, more));
}

std::string repeated(int count, const std::function<std::string(const std::string& number)>& item)
{
    std::string list = item("0");
    for (int number = 1; number < count; ++number)
        list.append(",").append(item(std::to_string(number)));
    return list;
}

/// A Snake of 255×255 cells with those layers, each filled with that many rows of one symbol.
Setup largeLevel(int layers, int rows, char symbol, const std::string& logic = {})
{
    Setup setup = strip(pad, "", "", {"width=255", "height=255"});
    std::vector<std::string> drawing(rows + 1, std::string(255, symbol));
    drawing.front().clear();
    Records records;
    for (int number = 0; number < layers; ++number) {
        records.push_back({{{"name", number == 0 ? "room" : std::to_string(number)},
                            {"rows", CellGrid::fromSymbols(drawing)},
                            {"later", !logic.empty()}}});
    }
    setup.rules["layers"] = records;
    setup.rules["logic"] = strip(pad, "", logic).rules.at("logic");
    return setup;
}

std::set<int> saidNeverToFire(const Setup& setup)
{
    std::set<int> sentences;
    for (const Problem& warning : warningsAbout(setup.game->rules, setup.rules)) {
        if (mentions(warning.message.english(), "can never happen"))
            sentences.insert(warning.cell->y);
    }
    return sentences;
}

/// Without most of the layers, so that many kinds are missing, and often with a short time limit.
Setup sparseLevel(const GameDefinition& game, Random& random)
{
    Setup setup = setupOf(game, {}, random.below(1000));
    const auto tryRule = [&](const std::string& key, const RuleValue& value) {
        RuleValues changed = setup.rules;
        changed[key] = value;
        if (game.rules.find(key) != nullptr && random.chance(1, 2) && validate(game.rules, changed).empty())
            setup.rules = changed;
    };
    tryRule("width", 24);
    tryRule("height", 20);
    tryRule("players", 2);
    tryRule("together", true);
    tryRule("timeLimitSeconds", 1);
    tryRule("fruitCount", 0);
    tryRule("stepByKey", true);
    tryRule("puzzle", true);
    setup.rules = withRandomLogic(game.rules, setup.rules, random);
    for (Record& layer : std::get<Records>(setup.rules.at("layers"))) {
        if (random.chance(1, 2))
            layer.fields.erase("rows");
    }
    return setup;
}

} // namespace

TEST_CASE("a sentence that can never fire is warned of, with the reason")
{
    const std::string counts = when("{'touched':'gem'}", addOne) + ',';
    const std::vector<std::pair<std::string, std::string>> cases{
        {when("{'touched':'ghost'}"), "Sentence 1: This can never happen. There is never any \"ghost\"."},
        {when("{'touched':'fruit'}"), "never any \"fruit\""},
        {when("{'covered':'pad','by':'ghost'}"), "never any \"ghost\""},
        {when("{'touched':'door'}"), "No player can get onto \"door\""},
        {when("{'touched':'wall'}"), "No player can get onto \"wall\""},
        {when("{'destroyed':'gem'}"), "Nothing can destroy \"gem\""},
        {when("{'none':'pad'}"), "Nothing ever takes \"pad\" away"},
        {when("{'rises':'n'}"), "Nothing raises the counter \"n\""},
        {counts + when("{'counter':'n','atLeast':4}"), "\"n\" can reach only 3"},
        {counts + when("{'counter':'n','below':0}"), "\"n\" never falls below 0"},
        {when("{'every':1}", "'if':[{'none':'gem'},{'on':'gem'}]," + wins), "contradict"},
        {when("{'some':'gem'}", "'if':[{'none':'gem'}]," + wins), "contradict"},
        {when("{'counter':'score','atLeast':5,'below':5}"), "contradict"},
    };
    for (const auto& [logic, reason] : cases)
        CHECK_MESSAGE(mentions(warned(logic), reason), logic);
    CHECK(mentions(warned(when("{'after':61}"), {"timeLimitSeconds=60"}), "time limit ends the game before"));
}

TEST_CASE("sentences that wait only for each other never fire")
{
    const std::string circle
        = when("{'some':'ghost'}", addOne) + ',' + when("{'rises':'n'}", "'do':[{'spawn':'ghost'}]");
    CHECK(mentions(warned(circle), "Sentence 1: This can never"));
    CHECK(mentions(warned(circle), "Sentence 2: This can never"));
    CHECK(warned(circle + ',' + when("{'after':1}", addOne)).empty());
}

TEST_CASE("a sentence that may fire gets no warning")
{
    const std::string touchesGhost = when("{'touched':'ghost'}") + ',';
    for (const std::string& logic : {
             touchesGhost + when("{'after':1}", "'do':[{'change':'pad','into':'ghost'}]"),
             when("{'none':'pad'}") + ',' + when("{'touched':'gem'}", "'do':[{'remove':'pad'}]"),
             when("{'touched':'gem'}", addOne) + ',' + when("{'counter':'n','atLeast':3}"),
             when("{'touched':'pad'}", addOne) + ',' + when("{'counter':'n','atLeast':1000}"),
             when("{'touched':'fruit'}") + ',' + when("{'after':1}", "'do':[{'set':'fruitCount','to':1}]"),
             when("{'after':0}", "'do':[{'remove':'gem'}]") + ','
                 + when("{'some':'gem'}", "'if':[{'none':'gem'}]," + wins),
         })
        CHECK_MESSAGE(warned(logic).empty(), logic);
    CHECK(warned(when("{'after':60}"), {"timeLimitSeconds=60"}).empty());
    CHECK(warningsOf(strip("{'name':'egg','symbol':'e','touch':'collect','leaves':'pad'}," + pad, "'..e'",
                           when("{'on':'pad'}")))
              .empty());
}

TEST_CASE("no sentence that is said never to fire does so in a random level")
{
    int warnedOf = 0;
    int firings = 0;
    for (const GameDefinition* game : catalog()) {
        Random random(28);
        for (int level = 0; level < 60; ++level) {
            const Setup setup = sparseLevel(*game, random);
            const std::set<int> never = saidNeverToFire(setup);
            warnedOf += static_cast<int>(never.size());
            Match match(setup);
            for (int tick = 0; tick < 400 && match.status().outcome == Outcome::Playing; ++tick) {
                match.step(randomInput(match, random));
                for (const SentenceFired& fired : match.lastEvents().firings) {
                    ++firings;
                    if (never.contains(fired.sentence))
                        FAIL(game->id, " level ", level, ", sentence ", fired.sentence + 1, '\n',
                             warningsOf(setup));
                }
            }
        }
    }
    CHECK(warnedOf > 500);
    CHECK(firings > 500);
}

TEST_CASE("a condition or an action that is switched off does nothing")
{
    const std::string logic = when(
        "{'after':0}", "'if':[{'some':'gone','off':true}],'do':[{'add':'n'},{'add':'n','by':5,'off':true}]");
    CHECK(countAfter(1, strip("", "", logic)) == 1);
}

TEST_CASE("a counter that nothing adds to gets a warning")
{
    CHECK(
        mentions(warned(when("{'counter':'scroe','below':1}")), "No sentence adds to the counter \"scroe\""));
}

TEST_CASE("a later layer that nothing places gets a warning")
{
    const std::string later = quoting("layers", "[{'name':'room','later':true}]");
    CHECK(mentions(warned("", {later}), "\"room\" comes later, but nothing places it"));
    CHECK(warned(when("{'after':1}", "'do':[{'stage':'room'}]"), {later}).empty());
    CHECK(
        warningsOf(setupOf(findGame(catalog(), "asteroids"), {later, quoting("waves", "[{'layer':'room'}]")}))
            .empty());
}

TEST_CASE("here gets a warning where a sentence has no place")
{
    const std::string makesOneHere = "'do':[{'spawn':'ghost','at':'here'}]";
    for (const std::string trigger : {"{'after':1}", "{'none':'gem'}", "{'rises':'seconds'}"})
        CHECK_MESSAGE(mentions(warned(when(trigger, makesOneHere)), "at no place"), trigger);
    for (const std::string trigger :
         {"{'touched':'gem'}", "{'rises':'moves'}", "{'after':1},'if':[{'on':'pad'}]"})
        CHECK_MESSAGE(warned(when(trigger, makesOneHere)).empty(), trigger);
}

TEST_CASE("a list that is full gets a warning, and one short of that does not")
{
    const auto named = [](const std::string& number) { return "{'name':'n" + number + "'}"; };
    const auto sentence = [](const std::string& number) { return when("{'after':" + number + '}'); };
    const auto action = [](const std::string& number) { return "{'say':'" + number + "'}"; };
    for (const int spare : {0, 1}) {
        const auto list = [&](const std::string& key, int most, const auto& item) {
            return warningsOf(strip("", "", "", {quoting(key, '[' + repeated(most - spare, item) + ']')}));
        };
        CHECK(mentions(list("kinds", 64, named), "these 64 kinds") == (spare == 0));
        CHECK(mentions(list("layers", 64, named), "these 64 layers") == (spare == 0));
        CHECK(mentions(list("logic", 200, sentence), "these 200 sentences") == (spare == 0));
        CHECK(mentions(warned(when("{'after':1}", "'do':[" + repeated(16 - spare, action) + ']')),
                       "these 16 actions")
              == (spare == 0));
    }
}

TEST_CASE("more than 5,000 things get a warning, however they come")
{
    CHECK(mentions(warningsOf(largeLevel(2, 10, 'p')), "starts with 5100 things"));
    CHECK(warningsOf(largeLevel(1, 19, 'p')).empty());
    const std::string places = when("{'after':1}", "'do':[{'place':'room'}]");
    CHECK(mentions(warningsOf(largeLevel(1, 10, 'p', places + ',' + places)),
                   "Sentence 2: With this the level can come to 5100"));
    const std::string stages = when("{'after':1}", "'do':[{'stage':'room'}]");
    CHECK(warningsOf(largeLevel(1, 10, 'p', stages + ',' + stages)).empty());
    CHECK(mentions(warned(when("{'after':0}", "'do':[{'spawn':'ghost','count':5000}]")),
                   "only the first 5000"));

    const std::string endless = when("{'every':1}", "'do':[{'spawn':'ghost'}]");
    CHECK(mentions(warned(endless), "keeps making things"));
    CHECK(warned(endless, {"timeLimitSeconds=600"}).empty());
    CHECK(warned(endless + ',' + when("{'every':9}", "'do':[{'remove':'ghost'}]")).empty());
    CHECK(warned(when("{'every':1}", "'do':[{'spawn':'gem'}]")).empty());
}

TEST_CASE("too many firings or changed cells in a tick get a warning")
{
    const std::string leap = when("{'after':1}", "'do':[{'add':'n','by':1001}]") + ',';
    CHECK(mentions(warned(leap + when("{'rises':'n'}")), "Sentence 2: Sentences can fire 1001 times"));
    CHECK(warned(leap + when("{'rises':'n','by':2}")).empty());

    const std::string places = when("{'after':1}", "'do':[{'place':'room'}]");
    CHECK(warningsOf(largeLevel(1, 200, '#', places)).empty());
    CHECK(mentions(warningsOf(largeLevel(1, 200, '#', places + ',' + places)),
                   "Sentence 2: This can change 102000 cells"));
    CHECK(mentions(warningsOf(largeLevel(2, 200, '#')), "fill 102000 cells at the start"));
}

TEST_CASE("a level is warned of its size before it is too large to be saved")
{
    for (const int layers : {12, 16}) {
        const Setup setup = largeLevel(layers, 254, '#');
        const std::size_t bytes = writePreset({.game = "snake", .rules = setup.rules}, *setup.game).size();
        CHECK((bytes > maxPresetBytes) == (layers == 16));
        CHECK(mentions(warningsOf(setup), "cannot be saved beyond 1024 kB") == (layers == 16));
    }
}

} // namespace quarters::test
