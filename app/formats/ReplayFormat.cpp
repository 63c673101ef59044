#include "app/formats/ReplayFormat.h"

#include "app/formats/FileKind.h"
#include "app/formats/PackedScript.h"
#include "app/formats/ReplayChecksum.h"
#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quarters {

namespace {

constexpr std::array<std::string_view, 7> originKeys{"ordinary", "chosenSeed",    "testPlay",    "lan",
                                                     "practice", "lanChosenSeed", "lateTestPlay"};

constexpr std::int64_t endOfYear9999 = 253'402'300'799;

[[noreturn]] void refuseField(const std::string& key)
{
    throw Refusal({{key, phrase("Replays", "This part of the replay is missing or damaged.")}});
}

const Json& field(const Json& document, const std::string& key)
{
    const Json* value = findMember(document, key);
    if (value == nullptr)
        refuseField(key);
    return *value;
}

const Json& listField(const Json& document, const std::string& key, std::int64_t size)
{
    const Json& list = field(document, key);
    if (!list.is_array() || std::ssize(list) != size)
        refuseField(key);
    return list;
}

std::uint64_t wholeNumber(const Json& value, const std::string& key, int base = 10)
{
    const auto number = parseWholeNumber(bareText(value), base);
    if (!number)
        refuseField(key);
    return *number;
}

void refuseIfTooLong(std::uint64_t ticks)
{
    if (ticks > Replay::maxTicks)
        throw Refusal(phrase("Replays", "The match is longer than the %1 hours that a replay can hold.")
                          .arg(Replay::maxTicks / ticksPerHour));
}

Json parseReplay(std::string_view text)
{
    try {
        return parseJson(text);
    } catch (const Refusal&) {
        // Nobody writes replays by hand, so advice about brackets would not help.
        throw Refusal(phrase("Replays", "The replay is cut short or damaged."));
    }
}

/// The document with its checksum checked.
Json wholeDocument(std::string_view text, const GameList& games)
{
    Json document = parseReplay(text);
    if (const Json* type = findMember(document, "type");
        type == nullptr || bareText(*type) != typeKeyOf(FileKind::Replay))
        throw Refusal(phrase("Replays", "This is not a Quarters replay."));
    checkFormatVersion(document, replayFormatVersion);
    const std::string stored = bareText(field(document, "checksum"));
    if (stored == checksumOf(document))
        return document;
    document = asWritten(document, games);
    if (stored != checksumOf(document))
        throw Refusal(phrase("Replays", "The replay was altered or damaged: its checksum does not match."));
    return document;
}

std::optional<std::int64_t> dateOfPlayIn(const Json& document)
{
    const Json* date = findMember(document, "playedAt");
    if (date == nullptr)
        return std::nullopt;
    if (!date->is_number() || *date < 0 || *date > endOfYear9999)
        refuseField("playedAt");
    return date->get<std::int64_t>();
}

MatchPlan readPlan(const Json& document, const GameList& games)
{
    const GameDefinition& game = findGame(games, bareText(field(document, "game")));
    const std::uint64_t revision = wholeNumber(field(document, "revision"), "revision");
    if (revision == 0)
        refuseField("revision");
    if (std::cmp_greater(revision, game.revision)) {
        throw Refusal(
            phrase("Replays",
                   "The replay needs revision %1 of %2, and this version of Quarters has revision %3.")
                .arg(std::to_string(revision))
                .arg(game.title)
                .arg(game.revision));
    }
    const auto origin = std::ranges::find(originKeys, bareText(field(document, "origin")));
    if (origin == originKeys.end())
        refuseField("origin");

    const std::uint64_t seed = wholeNumber(field(document, "seed"), "seed");
    MatchPlan plan{.setup = Setup::of(game, rulesFromJson(game.rules, field(document, "rules")), seed),
                   .presetName = bareText(field(document, "preset")),
                   .origin = static_cast<Origin>(origin - originKeys.begin())};
    plan.setup.revision = static_cast<int>(revision);
    for (const auto& [key, text] : briefingFields) {
        if (const Json* given = findMember(document, key))
            plan.briefing.*text = bareText(*given);
    }
    const Json& seats = listField(document, "seats", plan.setup.format().seats);
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (const std::string player = bareText(field(seats[seat], "player")); player != personKey)
            plan.lineup[seat] = player == solverKey ? player : game.player(player).key;
        plan.setup.options[seat] = rulesFromJson(game.options, field(seats[seat], "options"));
    }
    return plan;
}

void readSeatNotes(const Json& seats, Replay& replay)
{
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (const Json* name = findMember(seats[seat], "name"))
            replay.names[seat] = bareText(*name);
        const Json* mark = findMember(seats[seat], "resigned");
        if (mark != nullptr && (*mark != true || !isLan(replay.plan.origin) || seats.size() < 2))
            refuseField("resigned");
        replay.resigned[seat] = mark != nullptr;
    }
}

} // namespace

Replay readReplay(std::string_view text, const GameList& games, ReplayUse use)
{
    if (use == ReplayUse::Shared)
        refuseIfLarger(text.size(), maxReplayBytes);
    refuseUnlessKind(text, FileKind::Replay);
    const Json document = wholeDocument(text, games);
    dateOfPlayIn(document); // A bad one is refused with the rest.

    const std::uint64_t ticks = wholeNumber(field(document, "ticks"), "ticks");
    if (use == ReplayUse::Shared)
        refuseIfTooLong(ticks);
    Replay replay{.plan = readPlan(document, games), .ticks = static_cast<Ticks>(ticks)};
    replay.inputs = unpackScript(bareText(field(document, "inputs")), replay.ticks);
    for (const Json& hash : listField(document, "hashes", replay.ticks / Replay::hashPeriod))
        replay.hashes.push_back(wholeNumber(hash, "hashes", 16));
    replay.finalHash = wholeNumber(field(document, "finalHash"), "finalHash", 16);
    readSeatNotes(field(document, "seats"), replay);
    return replay;
}

std::optional<std::int64_t> readDateOfPlay(std::string_view text)
{
    return dateOfPlayIn(parseReplay(text));
}

std::string writeReplay(const Replay& replay, std::optional<std::int64_t> playedAt, ReplayUse use)
{
    if (use == ReplayUse::Shared)
        refuseIfTooLong(replay.ticks);
    const Setup& setup = replay.plan.setup;
    Json seats = Json::array();
    for (int seat = 0; seat < setup.format().seats; ++seat) {
        const std::string_view player = replay.plan.lineup[seat];
        seats.push_back({{"player", player.empty() ? personKey : player},
                         {"options", rulesToJson(setup.game->options, setup.options[seat])}});
        if (!replay.names[seat].empty())
            seats.back()["name"] = replay.names[seat];
        if (replay.resigned[seat])
            seats.back()["resigned"] = true;
    }
    Json hashes = Json::array();
    for (const std::uint64_t hash : replay.hashes)
        hashes.push_back(toHex(hash));

    // asWritten() knows the order of the keys.
    Json document{
        {"format", replayFormatVersion},
        {"type", typeKeyOf(FileKind::Replay)},
        {"game", setup.game->id},
        {"revision", setup.revision},
        {"preset", replay.plan.presetName},
        {"origin", originKeys[static_cast<std::size_t>(replay.plan.origin)]},
        {"seed", std::to_string(setup.seed)},
        {"seats", seats},
        {"rules", rulesToJson(setup.game->rules, setup.rules)},
        {"ticks", replay.ticks},
        {"inputs", packScript(replay.inputs)},
        {"hashes", hashes},
        {"finalHash", toHex(replay.finalHash)},
    };
    for (const auto& [key, text] : briefingFields) {
        if (!(replay.plan.briefing.*text).empty())
            document[key] = replay.plan.briefing.*text;
    }
    if (playedAt)
        document["playedAt"] = std::clamp<std::int64_t>(*playedAt, 0, endOfYear9999);
    document["checksum"] = checksumOf(document);
    std::string text = compactJson(document) + '\n';
    if (use == ReplayUse::Shared)
        refuseIfLarger(text.size(), maxReplayBytes);
    return text;
}

bool isIntactReplay(std::string_view text)
{
    constexpr std::string_view lastKey = R"(,"checksum":")";
    const std::string_view body = text.substr(0, text.rfind(lastKey));
    const std::string checksum = toHex(Hash().add(std::string(body) + '}').value());
    return trimmed(text.substr(body.size())) == std::string(lastKey) + checksum + "\"}";
}

} // namespace quarters
