#include "tests/fuzz/Readers.h"

#include "app/formats/InputsFormat.h"
#include "app/formats/Json.h"
#include "app/formats/PackFormat.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayChecksum.h"
#include "app/formats/ReplayFormat.h"
#include "app/store/files/ShareCode.h"
#include "app/wire/LanDiscovery.h"
#include "editor/table/PastedTable.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/game/BotProtocol.h"
#include "gamecore/levels/DrawingText.h"
#include "gamecore/levels/LevelImport.h"
#include "gamecore/match/Playback.h"
#include "gamecore/rules/Validation.h"
#include "tests/fuzz/BotReaders.h"
#include "tests/fuzz/LogicReader.h"
#include "tests/fuzz/RoomReaders.h"
#include "tests/support/Levels.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

namespace quarters::test {

namespace {

using Samples = std::vector<std::string>;

void require(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(what);
}

void fuzzPreset(std::string_view bytes)
{
    const Preset preset = readPreset(bytes, catalog());
    const GameDefinition& game = findGame(catalog(), preset.game);
    Match match(Setup::of(game, preset.rules, 1));
    Frame frame;
    play(match, 3);
    match.draw(frame);
    require(readPreset(writePreset(preset, game), catalog()).rules == preset.rules,
            "Saving changed the rules.");
}

Samples presetSamples()
{
    Samples samples;
    for (const GameDefinition* game : catalog()) {
        for (const Preset& preset : shippedPresets(*game))
            samples.push_back(writePreset(preset, *game));
    }
    return samples;
}

/// As a forger would, so that what lies behind it is reached.
std::string withChecksumPutRight(std::string_view replay)
{
    Json document = parseJson(replay);
    if (document.is_object())
        document["checksum"] = checksumOf(document);
    return compactJson(document);
}

void fuzzReplay(std::string_view bytes)
{
    // As it is, which takes a checksum that does not match through the reordering of the keys.
    const std::string refusal = refusalOf([&] { readReplay(bytes, catalog()); });
    require(!isIntactReplay(bytes) || !mentions(refusal, "does not match"), "The two checks disagree.");

    Playback playback(readReplay(withChecksumPutRight(bytes), catalog()));
    for (int tick = 0; tick < 30; ++tick)
        playback.step();
}

Samples replaySamples()
{
    Samples samples;
    for (const GameDefinition* game : catalog())
        samples.push_back(writeReplay(recordedGame({setupOf(*game), everydayLineup(*game)}, 700)));
    return samples;
}

void tryAsProof(PackLevel level, const std::string& replay)
{
    Playback playback(readReplay(withChecksumPutRight(replay), catalog()));
    for (int tick = 0; tick < 100; ++tick)
        playback.step();
    level.prove(playback.replay(), playback.match());
}

void fuzzPack(std::string_view bytes)
{
    const Pack pack = readPack(bytes, catalog());
    const std::string written = writePack(pack);
    require(readPack(written, catalog()).levels.size() == pack.levels.size(), "Writing changed the levels.");
    for (const PackLevel& level : pack.levels) {
        medalFor({}, level.result, level.ranking);
        tryAsProof(level, level.proof);
    }
}

Samples packSamples()
{
    return {writePack(packOf("Pack", {straightLevel("One"), cellarDuel("smart")}))};
}

void fuzzResults(std::string_view bytes)
{
    const PackResults results = readResults(bytes);
    require(readResults(writeResults(results)).player == results.player, "Writing changed the name.");
    for (const std::string& run : results.runs)
        tryAsProof(PackLevel::playedIn(readReplay(withChecksumPutRight(run), catalog()).plan), run);
}

#ifdef QUARTERS_FUZZ_CODES
void fuzzShareCode(std::string_view bytes)
{
    require(decodeShareCode(shareCodesIn(shareCodeOf(bytes)).at(0), maxPackBytes) == bytes,
            "Sharing changed the file.");
    for (const std::string_view code : shareCodesIn(bytes))
        require(decodeShareCode(code, megabyte).size() <= megabyte, "It unpacked past the limit.");
}
#endif

void fuzzInputs(std::string_view bytes)
{
    require(
        std::ranges::is_sorted(readInputs(bytes, findGame(catalog(), "blockade"), 2), {}, &TimedEvent::tick),
        "Out of order.");
}

void tryPages(const std::optional<ImportedLevels>& levels)
{
    if (!levels)
        return;
    const GameDefinition& game = *levels->game;
    const RuleValues rules = levels->rulesOf(levels->pages.count - 1);
    warningsAbout(game.rules, rules);
    Frame frame;
    playedBy(Setup::of(game, rules, 1), everydayLineup(game), 12).draw(frame);
}

void fuzzForeignLevel(std::string_view bytes)
{
    const GameDefinition* wanted
        = bytes.size() % 8 == 7 ? catalog()[bytes.size() / 8 % catalog().size()] : nullptr;
    tryPages(importForeign(bytes, catalog(), wanted));
}

Samples nibblesSamples()
{
    std::vector<std::string> lines(66, std::string(92, '.'));
    lines[0] = std::string(92, 'c');
    lines[9].replace(5, 16, "▶.┃.R.r.S..S.Q.m");
    return {joined(lines, "\n")};
}

/// Each level is refused by its number or can be played, whatever stands around it.
void fuzzSokoban(std::string_view bytes)
{
    const std::optional<ImportedLevels> levels = importForeign(bytes, catalog());
    const std::size_t count = levels && levels->pages.isCollection() ? levels->pages.count : 0;
    for (std::size_t page = 0; page < std::min<std::size_t>(count, 8); ++page) {
        const std::string refusal = refusalOf([&] { levels->presetOf(page, "Mine"); });
        require(refusal.empty() || mentions(refusal, "level " + std::to_string(page + 1) + " of"),
                "A refusal does not name its level.");
    }
    fuzzForeignLevel(bytes);
}

Samples sokobanSamples()
{
    return {"; 1 'One'\r\n\r\n--####\r\n###__#\r\n#@$-.#\r\n#-*###\r\n####\r\n\r\n; 2\n@$.",
            "Author: Ada\n\n> #####\n> #+$ #\n> #####\nTitle: "
            "One\nComment:\nEasy\nComment-End:\n#@$.#\nTitle: Two"};
}

Samples fumenSamples()
{
    const GameDefinition& game = findGame(catalog(), "tetris");
    const Setup puzzle = setupOf(game, {drawing("startBoard", {"T", "IOTSZJL#.#"}), "startPieces=TIO"});
    return {game.levelFormats.front().write(puzzle.rules), "https://example.org/?d=v115%40vhCRQJTrB?AAA&x",
            "v110@7eAAAA"};
}

void fuzzRows(std::string_view bytes)
{
    const DrawnRules maze = drawnRulesOf(findGame(catalog(), "snake"));
    if (const std::optional<Drawing> read = readRows(bytes, maze); read && read->starts.empty())
        require(readRows(writeRows(*read), maze).value_or(*read) == *read, "Writing changed the rows.");
    const TypedRows rows = TypedRows::in(bytes);
    firstMisfitIn(bytes);
    if (looksDrawn(rows))
        tryPages(importRows(rows, legendFor(rows, {}, catalog(), nullptr), catalog(), nullptr));
}

void fuzzContestStream(std::string_view bytes)
{
    const auto bot = findGame(catalog(), "blockade").botProtocol->createExpert();
    for (const std::string_view line : splitLines(bytes)) {
        if (const auto answer = bot->receive(Datum::of(line), {0, [] { return 0; }}))
            require(answer->text >= "1" && answer->text <= "4", "The answer is no direction.");
    }
    bot->finish();
}

void fuzzPastedTable(std::string_view bytes)
{
    const Rule& rule = *findGame(catalog(), "tetris").rules.find("speedLevels");
    const std::optional<Cell> at = bytes.size() % 2 == 0 ? std::optional(Cell{1, 1}) : std::nullopt;
    const auto firstMeaning = [](const auto&...) { return std::optional<std::size_t>(0); };
    const auto pasted
        = pastedInto(rule, std::get<Table>(rule.defaultValue), {std::string(bytes), at}, firstMeaning);
    for (const TableRow& row : pasted->table)
        require(row.size() == rule.columns.size(), "A row has the wrong length.");
}

void fuzzDiscovery(std::string_view bytes)
{
    if (const auto heard = lan::readAnnouncement(bytes))
        require(lan::readAnnouncement(lan::writeAnnouncement(*heard)) == heard,
                "Writing changed the announcement.");
}

} // namespace

const std::vector<Reader>& readers()
{
    static const std::vector<Reader> all{
        {"preset", fuzzPreset, presetSamples},
        {"logic", fuzzLogic, logicSamples},
        {"replay", fuzzReplay, replaySamples},
        {"pack", fuzzPack, packSamples},
        {"results", fuzzResults,
         [] {
             return Samples{writeResults({"Pack", "Ann", "Bob", {writeReplay(runOf(cellarDuel("smart")))}})};
         }},
#ifdef QUARTERS_FUZZ_CODES
        {"share-code", fuzzShareCode,
         [] { return Samples{"Try `" + shareCodeOf("{}") + "`\n> " + shareCodeOf(packSamples()[0])}; }},
#endif
        {"inputs", fuzzInputs,
         [] { return Samples{"# turns\n0 1 up\n5 2 turnLeft press\r\n9;2;turnLeft;release\n"}; }},
        {"contest-map", fuzzForeignLevel,
         [] { return Samples{"6 5\n######\n#1   #\n#    #\n#   2#\n######\n"}; }},
        {"nibbles", fuzzForeignLevel, nibblesSamples},
        {"sokoban", fuzzSokoban, sokobanSamples},
        {"fumen", fuzzForeignLevel, fumenSamples},
        {"rows", fuzzRows,
         [] {
             return Samples{"#####A\n#→.*.#\n#.A.Bb\n######\n", "TTT.XX\n\"_t__xx\",", "G\t\tM\nM\tM\tM",
                            "Look:\n> ```\n> [1,1,1],\n>\n> [1,0,1]\n> ```\n-- \nAda"};
         }},
        {"contest-stream", fuzzContestStream,
         [] { return Samples{"5 3\n1    \n  #  \n    2\n\n5 3\n#1   \n  #  \n   2#\n"}; }},
        {"pasted-table", fuzzPastedTable,
         [] { return Samples{"from;msPerRow\r\n0;1000\r\n\r\n10;\"793,5\"", "1\t2.5\n", "0,1\n2,3"}; }},
        {"room-host", fuzzRoomAtTheHost, roomSamplesFromAGuest},
        {"room-guest", fuzzRoomAtAGuest, roomSamplesFromTheHost},
        {"cup", fuzzCup, cupSamples},
        {"our-bot", fuzzOurBot, botSamplesFromAGame},
        {"their-bot", fuzzTheirBot, botSamplesFromABot},
        {"discovery", fuzzDiscovery,
         [] { return Samples{lan::writeAnnouncement({.port = 1, .game = "blockade", .name = "Host"})}; }},
    };
    return all;
}

} // namespace quarters::test
