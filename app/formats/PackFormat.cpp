#include "app/formats/PackFormat.h"

#include "app/formats/FileKind.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/base/Words.h"

namespace quarters {

namespace {

Json parseListFile(std::string_view text, FileKind kind, const std::vector<std::string>& keys)
{
    refuseIfLarger(text.size(), maxPackBytes);
    refuseUnlessKind(text, kind);
    Json document = parseJson(text);
    checkFormatVersion(document, packFormatVersion);
    const Json* list = findMember(document, keys.back());
    if (list == nullptr || !list->is_array())
        throw Refusal({{keys.back(), phrase("Packs", "The file has no such list.")}});
    refuseIfTooManyLevels(list->size());
    Problems problems;
    reportUnknownKeys(document, keys, problems);
    refuseIfAny(std::move(problems));
    return document;
}

std::string writeListFile(FileKind kind, const Json& heading, const std::string& key,
                          const std::vector<std::string>& items)
{
    refuseIfTooManyLevels(items.size());
    Json head{{"format", packFormatVersion}, {"type", typeKeyOf(kind)}};
    head.update(heading);
    std::string text = compactJson(head);
    text.pop_back();
    text += ",\"" + key + "\":[\n" + joined(items, ",\n") + "\n]}\n";
    refuseIfLarger(text.size(), maxPackBytes);
    return text;
}

std::string lineAt(const Json& object, const std::string& key)
{
    Problems problems;
    const std::string text = optionalText(object, key, problems);
    refuseIfAny(std::move(problems));
    return onOneLine(text);
}

std::int64_t dateOfPack(const Json& document)
{
    constexpr std::uint64_t endOfYear9999 = 253'402'300'799;
    const Json* date = findMember(document, "date");
    const auto seconds = date != nullptr ? parseWholeNumber(bareText(*date)) : 0;
    if (!seconds || *seconds > endOfYear9999)
        throw Refusal({{"date", phrase("Packs", "Expected a date in seconds since 1970.")}});
    return static_cast<std::int64_t>(*seconds);
}

/// Format 1 may name an outside program as an opponent, which no preset can have. True if this took that out.
bool dropOutsideOpponents(Json& preset)
{
    const auto found = preset.find("opponents");
    const bool hasAny = found != preset.end() && std::ranges::count(*found, Json(outsideKey)) > 0;
    if (hasAny)
        preset.erase(found);
    return hasAny;
}

PackLevel levelOfPreset(const Json& object, const GameList& games)
{
    refuseIfLarger(compactJson(object).size(), maxPresetBytes);
    const Preset preset = presetFromJson(object, games);
    return {findGame(games, preset.game), preset};
}

/// A result that cannot be read is left out, since playing the proof gives it again.
std::optional<Win> claimedResult(const Json& level)
{
    const Json* result = findMember(level, "result");
    const auto number = [result](std::string_view key) -> std::optional<std::int64_t> {
        constexpr std::uint64_t most = std::uint64_t{1} << 50U;
        const Json* value = result != nullptr ? findMember(*result, key) : nullptr;
        const auto whole = value != nullptr ? parseWholeNumber(bareText(*value)) : std::nullopt;
        return whole && *whole < most ? whole : std::nullopt;
    };
    const auto score = number("score");
    const auto ticks = number("ticks");
    const auto roundsLost = number("roundsLost");
    if (!score || !ticks || !roundsLost)
        return std::nullopt;
    const Json* prover = findMember(*result, "provedBy");
    return Win{.score = *score,
               .ticks = *ticks,
               .roundsLost = *roundsLost,
               .moves = number("moves").value_or(0),
               .isBySolver = prover != nullptr && bareText(*prover) == solverKey};
}

PackLevel packLevelFrom(const Json& item, const GameList& games)
{
    const Json* object = findMember(item, "preset");
    if (object == nullptr)
        throw Refusal(phrase("Packs", "It has no preset."));
    Problems problems;
    reportUnknownKeys(item, {"preset", "proof", "result", "source"}, problems);
    std::string source = optionalText(item, "source", problems);
    refuseIfAny(std::move(problems));

    Json preset = *object;
    const bool mayBeProved = !dropOutsideOpponents(preset);
    PackLevel level = levelOfPreset(preset, games);
    level.source = std::move(source);
    if (const Json* proof = findMember(item, "proof"); proof != nullptr && !proof->empty()) {
        level.proof = compactJson(*proof);
        level.result = mayBeProved ? claimedResult(item) : std::nullopt;
    }
    return level;
}

std::string packLevelLine(const PackLevel& level)
{
    Json item{{"preset", presetToJson(level.preset, *level.game, RulesWritten::Changed)}};
    levelOfPreset(item["preset"], {level.game}); // It refuses what could not be read again.
    if (const std::optional<Win>& win = level.result)
        item["result"] = {{"score", win->score}, {"ticks", win->ticks}, {"roundsLost", win->roundsLost}};
    if (level.result && level.ranking == Ranking::FewestMoves)
        item["result"]["moves"] = level.result->moves;
    if (level.isProvedBySolver())
        item["result"]["provedBy"] = solverKey;
    if (!level.source.empty())
        item["source"] = level.source;
    std::string line = compactJson(item);
    if (!level.proof.empty())
        line.insert(line.size() - 1, R"(,"proof":)" + std::string(trimmed(level.proof)));
    return line;
}

} // namespace

void refuseIfTooManyLevels(std::size_t levels)
{
    if (levels > maxPackLevels)
        throw Refusal(phrase("Packs", "A pack can hold at most %1 levels.").arg(maxPackLevels));
}

Pack readPack(std::string_view text, const GameList& games)
{
    const Json document
        = parseListFile(text, FileKind::Pack, {"format", "type", "name", "author", "id", "date", "levels"});
    Pack pack{.name = lineAt(document, "name"),
              .author = lineAt(document, "author"),
              .id = lineAt(document, "id"),
              .date = dateOfPack(document)};
    for (const Json& item : *findMember(document, "levels")) {
        try {
            pack.levels.push_back(packLevelFrom(item, games));
        } catch (const Refusal& refusal) {
            throw Refusal(inLevel(pack.levels.size(), {}, refusal.problems()));
        }
    }
    return pack;
}

std::optional<Pack> readPackHeading(std::string_view start)
try {
    const std::string heading(start.substr(0, start.find(R"("levels")")));
    if (heading.find(R"("name")") == std::string::npos || heading.find(R"("author")") == std::string::npos)
        return std::nullopt;
    return readPack(heading + R"("levels":[]})", {});
} catch (const Refusal&) {
    return std::nullopt;
}

PackLevel readOneLevel(std::string_view text, int index, const GameList& games)
{
    for (int line = 0; line <= index; ++line)
        text.remove_prefix(text.find('\n') + 1);
    const std::string_view line = text.substr(0, text.find('\n'));
    return packLevelFrom(parseJson(line.substr(0, line.rfind('}') + 1)), games);
}

std::string writePack(const Pack& pack)
{
    std::vector<std::string> lines(pack.levels.size());
    std::ranges::transform(pack.levels, lines.begin(), packLevelLine);
    return writeListFile(FileKind::Pack,
                         {{"name", pack.name}, {"author", pack.author}, {"id", pack.id}, {"date", pack.date}},
                         "levels", lines);
}

PackResults readResults(std::string_view text)
{
    const Json document = parseListFile(text, FileKind::Results,
                                        {"format", "type", "pack", "author", "packId", "player", "runs"});
    PackResults results{lineAt(document, "pack"),
                        lineAt(document, "author"),
                        lineAt(document, "player"),
                        {},
                        lineAt(document, "packId")};
    for (const Json& run : *findMember(document, "runs"))
        results.runs.push_back(compactJson(run));
    return results;
}

std::string writeResults(const PackResults& results)
{
    std::vector<std::string> lines(results.runs.size());
    std::ranges::transform(results.runs, lines.begin(), trimmed);
    return writeListFile(FileKind::Results,
                         {{"pack", results.pack},
                          {"author", results.author},
                          {"packId", results.packId},
                          {"player", results.player}},
                         "runs", lines);
}

} // namespace quarters
