#include "app/formats/PackFormat.h"

#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "tests/support/Levels.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Pack twoLevels()
{
    return packOf("Two \"of\" 蛇", {straightLevel("One"), cellarDuel("smart")});
}

std::string packRefusal(const std::string& text)
{
    return refusalOf([&] { readPack(text, catalog()); });
}

std::string proofRefusal(const Preset& level, const Replay& proof)
{
    Playback playback(proof);
    playback.runToEnd();
    return refusalOf(
        [&] { PackLevel(findGame(catalog(), level.game), level).prove(proof, playback.match()); });
}

} // namespace

TEST_CASE("a pack is written and read back, and holds a preset file's object and a replay file's")
{
    const Pack pack = twoLevels();
    const std::string text = writePack(pack);
    CHECK(writePack(readPack(text, catalog())) == text);

    const Json document = parseJson(text);
    CHECK(document["type"] == "quarters-pack");
    CHECK(document["name"] == pack.name);
    CHECK(readPreset(document["levels"][1]["preset"].dump(), catalog()) == cellarDuel("smart"));
    CHECK(readReplay(document["levels"][0]["proof"].dump(), catalog()) == runOf(straightLevel("One")));
}

TEST_CASE("a pack that a tool has sorted and indented reads the same")
{
    const Pack pack = readPack(nlohmann::json::parse(writePack(twoLevels())).dump(4), catalog());
    CHECK(pack.levels[1].key == twoLevels().levels[1].key);
    CHECK(readReplay(pack.levels[0].proof, catalog()) == runOf(straightLevel("One")));
}

TEST_CASE("a bad pack is refused with the level and the cause")
{
    const auto refusalWith = [](const char* pointer, const Json& value) {
        Json document = parseJson(writePack(twoLevels()));
        document[Json::json_pointer(pointer)] = value;
        return packRefusal(document.dump());
    };
    CHECK(mentions(refusalWith("/levels/1/preset/rules/width", 999), "Level 2: width: 999 is out of range"));
    CHECK(mentions(refusalWith("/levels/0", 7), "Level 1: It has no preset"));
    CHECK(mentions(refusalWith("/levels", "none"), "no such list"));
    CHECK(mentions(refusalWith("/format", 3), "newer format 3"));
    CHECK(mentions(refusalWith("/autor", "Ann"), "Did you mean \"author\""));
    CHECK(mentions(refusalWith("/levels", std::vector<int>(maxPackLevels + 1)), "at most 500 levels"));
    CHECK(mentions(packRefusal(std::string(maxPackBytes + 1, ' ')), "the limit is 16 MB"));
}

TEST_CASE("each kind of file says what it is where another is wanted")
{
    const std::string pack = writePack(twoLevels());
    const std::string results = writeResults({"Two", "Ann", "Bob", {twoLevels().levels[0].proof}});
    CHECK(refusalOf([&] { readReplay(pack, catalog()); }) == "This is a pack, not a replay.");
    CHECK(refusalOf([&] { readPreset(pack, catalog()); }) == "This is a pack, not a preset.");
    CHECK(packRefusal(results) == "This is a file of results, not a pack.");
    CHECK(packRefusal(twoLevels().levels[0].proof) == "This is a replay, not a pack.");
    CHECK(packRefusal("{}") == "This is not a Quarters pack.");
    CHECK(readResults(results).player == "Bob");
}

TEST_CASE("only a win of that very level proves it")
{
    CHECK(mentions(proofRefusal(straightLevel(""), runOf(straightLevel(""), "0 1 up")), "not a win"));
    CHECK(mentions(proofRefusal(straightLevel("", 5), runOf(straightLevel(""))), "other rules"));
    CHECK(mentions(proofRefusal(cellarDuel("expert"), runOf(cellarDuel("random"))), "other opponents"));
    Replay takenOver = runOf(straightLevel(""));
    takenOver.plan.origin = Origin::Practice;
    CHECK(mentions(proofRefusal(straightLevel(""), takenOver), "not ranked"));
    CHECK(proofRefusal(straightLevel("Renamed"), runOf(straightLevel("Old"))).empty());
}

TEST_CASE("a preset names as many opponents as it has rivals, and only built-in kinds")
{
    const auto read = [](const std::string& game, const std::string& opponents) {
        return readPreset(R"({"game": ")" + game + R"(", "opponents": )" + opponents + "}", catalog())
            .opponents;
    };
    CHECK(read("blockade", R"(["Smart"])") == std::vector<std::string>{"smart"});
    CHECK(read("blockade", R"("smart")") == std::vector<std::string>{"smart"});
    CHECK(mentions(refusalOf([&] { read("blockade", R"(["exec:true"])"); }), "no computer player"));
    CHECK(mentions(refusalOf([&] { read("blockade", R"(["smart", "smart"])"); }), "room for 1"));
    CHECK(mentions(refusalOf([&] { read("snake", R"(["casual"])"); }), "room for 0"));
}

} // namespace quarters::test
