// How kinds, layers and sentences are read, checked, written and fingerprinted.
#include "app/formats/RulesJson.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/gamecore/logic/Strip.h"
#include "tests/support/RandomLogic.h"

namespace quarters::test {

namespace {

std::string refusalOfLevel(const std::string& kinds, const std::string& rows, const std::string& logic)
{
    return refusalOf([&] { strip(kinds, rows, logic); });
}

std::string refusalOfSentence(const std::string& sentence)
{
    return refusalOfLevel(pad, "", "{'when':{'after':1},'do':[]}," + sentence);
}

std::string printOf(const Setup& setup)
{
    return fingerprint(setup.game->rules, setup.rules);
}

} // namespace

TEST_CASE("a problem in a sentence names the sentence and its word")
{
    const auto says = [](const std::string& sentence, const std::string& words) {
        const std::string refusal = refusalOfSentence(sentence);
        CHECK_MESSAGE(refusal.starts_with("logic: Sentence 2: "), refusal);
        CHECK_MESSAGE(mentions(refusal, words), refusal);
    };
    says("{'when':{'touched':'pod'},'do':[]}", "touched: There is no kind \"pod\". Did you mean");
    says("{'when':{'after':1},'do':[{'place':'attic'}]}", "place: There is no layer \"attic\"");
    says("{'when':{'tuched':'pad'},'do':[]}", "when: \"tuched\" has no meaning here. Did you mean");
    says("{'when':{'after':1,'every':1},'do':[]}", "\"every\" needs a pair of { and }");
    says("{'when':{},'do':[]}", "It needs one of these words");
    says("{'do':[]}", "\"when\" is missing");
    says("{'when':{'every':0},'do':[]}", "every: 0 is out of range");
    says("{'when':{'counter':'n'},'do':[]}", R"(needs "atLeast" or "below")");
    says("{'when':{'after':1},'do':[{'add':'seconds'}]}", "Only the game can change its counter \"seconds\"");
    says("{'when':{'after':1},'do':[{'set':'width','to':5}]}", "set: \"width\" is not one of: wrap");
    says("{'when':{'after':1},'do':[{'set':'movesPerSecond','to':900}]}", "900 is out of range");
    says("{'when':{'after':1},'do':[{'set':'wrap'}]}", "\"to\" is missing");
    says("{'when':{'after':1},'do':[{'change':'pad'}]}", "\"into\" is missing");
}

TEST_CASE("a problem in a kind or a layer names it")
{
    CHECK(mentions(refusalOfLevel(pad + ',' + pad, "", ""), "Kind 2: The name \"pad\" is already in use"));
    CHECK(mentions(refusalOfLevel("{'name':'wall'}", "", ""), "already in use"));
    CHECK(mentions(refusalOfLevel("{'name':'a','symbol':'#'}", "", ""), "already stands for \"wall\""));
    CHECK(mentions(refusalOfLevel("{'name':'a','symbol':'é'}", "", ""), "A symbol is a plain letter"));
    CHECK(mentions(refusalOfLevel("{'name':'a','look':'dragon'}", "", ""),
                   "look: \"dragon\" is not one of: key"));
    CHECK(mentions(refusalOfLevel("{'name':'a','look':['#################']}", "", ""),
                   "does not fit in 16×16"));
    CHECK(mentions(refusalOfLevel("{'name':'a','motion':'track'}", "", ""), "along: A thing on a track"));
    CHECK(mentions(refusalOfLevel(pad, "'','.q'", ""),
                   "Layer 1: Row 2, column 2: no kind has the symbol \"q\""));
    CHECK(mentions(refusalOfLevel(pad, "'....................p'", ""), "does not fit in 20×6"));
    CHECK(refusalOfLevel(pad, "'p.............................'", "").empty());
}

TEST_CASE("a file past the limits is refused")
{
    std::string sentences = "{'when':{'after':1},'do':[]}";
    for (int count = 1; count < 200; ++count)
        sentences += ",{'when':{'after':1},'do':[]}";
    CHECK(refusalOfLevel("", "", sentences).empty());
    CHECK(mentions(refusalOfLevel("", "", sentences + ",{}"), "from 0 to 200, not 201"));
}

TEST_CASE("a field that means nothing in a game gets a warning")
{
    CHECK(warningsOf(strip("{'name':'a','pull':0,'hits':0}", "", "")).empty());
    CHECK(mentions(warningsOf(strip("{'name':'a','pull':9}", "", "")), "Kind 1: \"pull\" means nothing"));
    CHECK(mentions(warningsOf(strip("{'name':'a','motion':'march'}", "", "")), "march"));
}

TEST_CASE("words are read in any letter case, and one record needs no brackets")
{
    CHECK(strip(pad, "", "{'When':{'Touched':'pad'},'DO':{'End':'WIN'}}")
          == strip(pad, "", "{'when':{'touched':'pad'},'do':[{'end':'win'}]}"));
}

TEST_CASE("looks, sayings and names change no fingerprint and no hash, and anything else does")
{
    const auto level = [](const std::string& name, const std::string& fields, const std::string& words) {
        return strip("{'name':'" + name + "','symbol':'p'" + fields + "}", "'..p'",
                     "{'when':{'touched':'" + name + "'},'do':[{'say':'" + words + "'},{'add':'" + words
                         + "'}]}");
    };
    const Setup plain = level("pad", "", "hello");
    for (const Setup& same :
         {level("tile", "", "bye"), level("pad", ",'look':['#.#'],'color':'red','size':1", "hello")}) {
        CHECK(printOf(same) == printOf(plain));
        CHECK(after(9, same).hash() == after(9, plain).hash());
    }
    CHECK(printOf(level("pad", ",'size':2", "hello")) != printOf(plain));
    CHECK(printOf(level("pad", "", "score")) != printOf(plain));
    const auto waitingFor = [](const std::string& kind) {
        return strip(pad + ',' + gem, "", "{'when':{'none':'" + kind + "'},'do':[]}");
    };
    CHECK(printOf(waitingFor("pad")) != printOf(waitingFor("gem")));
}

TEST_CASE("any logic of any game reads back as it was written")
{
    Random random(1);
    for (const GameDefinition* game : catalog()) {
        for (int level = 0; level < 10 && game->rules.find("logic") != nullptr; ++level) {
            const RuleValues values = withRandomLogic(game->rules, game->rules.defaults(), random);
            REQUIRE(!std::get<Records>(values.at("logic")).empty());
            CHECK(rulesFromJson(game->rules, parseJson(prettyJson(rulesToJson(game->rules, values))))
                  == values);
        }
    }
}

} // namespace quarters::test
