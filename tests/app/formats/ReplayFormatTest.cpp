#include "app/formats/ReplayFormat.h"
#include "app/formats/FileKind.h"
#include "app/formats/Json.h"
#include "app/formats/PackedScript.h"
#include "app/formats/ReplaySizeGuard.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Session.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <filesystem>
#include <map>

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

/// As another tool might write the same value: keys in that order, and every number with a decimal.
template <typename Order = std::less<>>
Json respelt(const Json& value)
{
    if (value.is_number())
        return value.get<double>();
    Json copy = value;
    if (value.is_array()) {
        for (Json& item : copy)
            item = respelt<Order>(item);
    } else if (value.is_object()) {
        copy.clear();
        for (const auto& [key, member] : value.get<std::map<std::string, Json, Order>>())
            copy[key] = respelt<Order>(member);
    }
    return copy;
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

TEST_CASE("the same JSON value is the same replay, and every released one still has its checksum")
{
    Replay full = recordedGame({.setup = setupOf(findGame(catalog(), "blockade")), .origin = Origin::Lan}, 5);
    full.names = {"Ada", "Zoë"};
    full.resigned = {false, true};
    std::vector files{writeReplay(full, 1'700'000'000)};
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("tests/golden/replays")))
        files.push_back(contentsOf(entry.path()));
    REQUIRE(files.size() > 5);
    for (const std::string& file : files) {
        INFO(file.substr(0, 80));
        CHECK(isIntactReplay(file));
        const Replay replay = readReplay(file, catalog());
        for (Json same : {respelt(parseJson(file)), respelt<std::greater<>>(parseJson(file))}) {
            CHECK(readReplay(prettyJson(same), catalog()) == replay);
            CHECK(readReplay(same.dump(1, '\t', true), catalog()) == replay);
            CHECK(readDateOfPlay(compactJson(same)) == readDateOfPlay(file));
            same["ticks"] = replay.ticks - 1;
            CHECK(mentions(replayRefusal(compactJson(same)), "altered"));
        }
    }
}

TEST_CASE("a replay is told from a preset by its keys, wherever they are")
{
    const std::string sorted = prettyJson(respelt(parseJson(writeReplay(sampleReplay()))));
    CHECK(mentions(replayRefusal(sorted.substr(0, sorted.size() / 2)), "cut short"));
    CHECK(kindOfFile(R"({"game": "snake", "name": "quarters-replay", "description": "finalHash"})")
          == FileKind::Preset);
    CHECK(mentions(replayRefusal(R"({"finalHash": 1})"), "not a Quarters replay"));
}

TEST_CASE("a replay may carry its date of play, which the checksum covers")
{
    const Replay replay = sampleReplay();
    CHECK(!readDateOfPlay(writeReplay(replay)));
    std::string dated = writeReplay(replay, 1'234'567'890);
    CHECK(readDateOfPlay(dated) == 1'234'567'890);
    CHECK(readReplay(dated, catalog()) == replay);
    CHECK(dated == resealedWith("playedAt", 1'234'567'890) + '\n'); // So format 1's first reader takes it.
    CHECK(mentions(replayRefusal(dated.replace(dated.find("1234567890"), 2, "13")), "altered"));
    for (const Json& date : {Json(-1), Json(UINT64_MAX), Json("today"), Json(1e300)})
        CHECK(mentions(replayRefusal(resealedWith("playedAt", date)), "playedAt"));
}

TEST_CASE("a replay that is cut anywhere is refused as cut")
{
    const std::string file = writeReplay(sampleReplay());
    for (std::size_t size = 0; size + 1 < file.size(); ++size) {
        const std::string cut = file.substr(0, size);
        CHECK(mentions(replayRefusal(cut),
                       kindOfFile(cut) == FileKind::Replay ? "cut short" : "not a Quarters replay"));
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
        CHECK(!isIntactReplay(altered));
        CHECK(!isIntactReplay(file.substr(0, at)));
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

TEST_CASE("a recording runs out of room just before its file would be too large")
{
    quarters::Session session({setupOf(findGame(catalog(), "snake"), {"growthWait=0"})});
    ReplaySizeGuard room(session.plan());
    Input taps;
    for (int tap = 0; tap < 100; ++tap)
        taps.insert(taps.end(), {{0, 1, true}, {0, 1, false}});
    while (room.limitAhead(session.match(), taps).isEmpty()) {
        REQUIRE(!session.match().isOver());
        session.step(session.match().ticks() % 3 == 0 ? taps : Input());
        room.note(session.match());
    }
    CHECK(room.limitAhead(session.match(), taps).english() == "4 MB");
    CHECK(writeReplay(session.replay()).size() > maxReplayBytes - 8000);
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
