#include "app/formats/ReplayFormat.h"

#include "app/formats/Json.h"
#include "app/formats/PackedScript.h"
#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Replay sampleReplay()
{
    return recordedGame({.setup = setupOf(findGame(catalog(), "snake"), {"width=20"}, UINT64_MAX),
                         .lineup = {"casual"},
                         .presetName = "Café \"20\"",
                         .origin = Origin::ChosenSeed},
                        700);
}

std::string replayRefusal(const std::string& bytes)
{
    return refusalOf([&] { readReplay(bytes, catalog()); });
}

/// The sample with one field changed, and the checksum made to fit.
std::string resealedWith(const std::string& key, const Json& value)
{
    Json document = parseJson(writeReplay(sampleReplay()));
    document.erase("checksum");
    document[key] = value;
    document["checksum"] = toHex(Hash().add(compactJson(document)).value());
    return compactJson(document);
}

} // namespace

TEST_CASE("a replay keeps its players' names, and a resignation only from a LAN match")
{
    Replay replay
        = recordedGame({.setup = setupOf(findGame(catalog(), "blockade")), .origin = Origin::Lan}, 5);
    replay.names = {"", "Zoë"};
    replay.resigned = {false, true};
    CHECK(readReplay(writeReplay(replay), catalog()) == replay);
    replay.plan.origin = Origin::Ordinary;
    CHECK(mentions(replayRefusal(writeReplay(replay)), "resigned"));
}

TEST_CASE("a replay reads back as it was written, also after an editor or a mailer has had it")
{
    const Replay replay = sampleReplay();
    const std::string file = writeReplay(replay);
    CHECK(readReplay(file, catalog()) == replay);
    CHECK(readReplay(file + "\r\n", catalog()) == replay);
    CHECK(readReplay(prettyJson(parseJson(file)), catalog()) == replay);
}

TEST_CASE("a replay that is cut anywhere is refused as cut")
{
    const std::string file = writeReplay(sampleReplay());
    for (std::size_t size = 0; size + 1 < file.size(); ++size) {
        const std::string cut = file.substr(0, size);
        CHECK(mentions(replayRefusal(cut), looksLikeReplay(cut) ? "cut short" : "not a Quarters replay"));
    }
}

TEST_CASE("no changed byte of a replay goes unnoticed")
{
    const std::string file = writeReplay(sampleReplay());
    for (std::size_t at = 0; at + 1 < file.size(); ++at) {
        std::string altered = file;
        altered[at] = static_cast<char>(altered[at] ^ 1);
        INFO(altered);
        CHECK(!replayRefusal(altered).empty());
    }
    std::string reseeded = file;
    reseeded.replace(reseeded.find("18446"), 5, "18445");
    CHECK(mentions(replayRefusal(reseeded), "altered"));
}

TEST_CASE("a replay that this version cannot play is refused with the cause")
{
    REQUIRE(replayRefusal(resealedWith("preset", "Other")).empty());
    CHECK(mentions(replayRefusal(resealedWith("format", replayFormatVersion + 1)), "newer"));
    CHECK(mentions(replayRefusal(resealedWith("revision", 99)), "revision 99"));
    CHECK(mentions(replayRefusal(resealedWith("game", "pong")), "no game \"pong\""));
    CHECK(mentions(replayRefusal(resealedWith("ticks", UINT64_MAX)), "24 hours"));
    CHECK(mentions(replayRefusal(resealedWith("rules", {{"width", 100'000}})), "width"));
    CHECK(mentions(replayRefusal(resealedWith("inputs", "700S")), "inputs are damaged"));
    CHECK(mentions(replayRefusal(resealedWith("inputs", std::string(100'000, 'S'))), "in one tick"));
    CHECK(mentions(replayRefusal(writeReplay(sampleReplay()) + std::string(maxReplayBytes, ' ')), "4 MB"));
}

TEST_CASE("a replay field of the wrong type is refused")
{
    for (const char* key :
         {"game", "revision", "origin", "seed", "seats", "rules", "ticks", "inputs", "hashes", "finalHash"}) {
        for (const Json& value : {Json(-1.5), Json::array({Json::array(), 1, 2}), Json("?")}) {
            INFO(key, " ", compactJson(value));
            CHECK(!replayRefusal(resealedWith(key, value)).empty());
        }
    }
}

TEST_CASE("any script survives packing")
{
    CHECK(holdsForAll([](const std::vector<std::uint16_t>& codes) {
        Script script;
        Ticks tick = 0;
        for (const int code : codes) {
            tick += code % 3 == 0 ? code / 32 : 0;
            script.push_back({tick, {code & 1, (code >> 1) % maxButtons, (code & 16) != 0}});
        }
        RC_ASSERT((unpackScript(packScript(script), tick + 1) == script));
    }));
}

TEST_CASE("ten minutes of any game fit in 100 KB, even at twenty presses a second")
{
    Replay replay = sampleReplay();
    replay.ticks = 10 * ticksPerMinute;
    replay.hashes.resize(replay.ticks / Replay::hashPeriod);
    replay.inputs.clear();
    for (Ticks tick = 0; tick < replay.ticks; tick += 3) {
        replay.inputs.push_back({tick, {.pressed = true}});
        replay.inputs.push_back({tick + 1, {.pressed = false}});
    }
    CHECK(writeReplay(replay).size() < 100'000);
}

} // namespace quarters::test
