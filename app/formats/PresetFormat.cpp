#include "app/formats/PresetFormat.h"

#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

namespace {

std::optional<Preset> importForeignLevel(std::string_view text, const GameList& games)
{
    for (const GameDefinition* game : games) {
        if (auto rules = game->importLevel != nullptr ? game->importLevel(text) : std::nullopt) {
            refuseIfAny(validate(game->rules, *rules));
            return Preset{.game = game->id, .rules = std::move(*rules)};
        }
    }
    return std::nullopt;
}

const GameDefinition& gameOfPreset(const Json& document, const GameList& games, Problems problems)
{
    try {
        if (const Json* id = findMember(document, "game"))
            return findGame(games, bareText(*id));
        problems.push_back({"game", phrase("Files", "The file does not say which game it is for.")});
    } catch (const Refusal& refusal) {
        problems.push_back({"game", refusal.problems().front().message});
    }
    throw Refusal(std::move(problems));
}

std::string optionalText(const Json& document, const std::string& key, Problems& problems)
{
    const Json* value = findMember(document, key);
    if (value == nullptr || value->is_null())
        return {};
    if (value->is_structured())
        problems.push_back({key, phrase("Files", "Expected a text in quotes.")});
    return bareText(*value);
}

/// The bytes of the control code or line break that the text starts with; 0 if it starts with neither.
std::size_t controlCodeLength(std::string_view text)
{
    const auto byteAt = [text](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    if (byteAt(0) < 0x20 || byteAt(0) == 0x7f)
        return 1;
    if (text.size() > 1 && byteAt(0) == 0xc2 && byteAt(1) < 0xa0)
        return 2;
    return text.starts_with("\xE2\x80\xA8") || text.starts_with("\xE2\x80\xA9") ? 3 : 0;
}

} // namespace

std::string onOneLine(std::string_view name)
{
    std::string line;
    while (!name.empty()) {
        const std::size_t code = controlCodeLength(name);
        if (code == 0)
            line += name.front();
        else if (!line.ends_with(' '))
            line += ' ';
        name.remove_prefix(std::max<std::size_t>(code, 1));
    }
    return std::string(trimmed(line));
}

Preset readPreset(std::string_view text, const GameList& games)
{
    if (auto imported = importForeignLevel(text, games))
        return std::move(*imported);

    const Json document = parseJson(text);
    if (!document.is_object())
        throw Refusal(phrase("Files", "This is not a preset: it does not start with {."));
    if (findMember(document, "inputs") != nullptr)
        throw Refusal(phrase("Files", "This is a replay, not a preset."));
    checkFormatVersion(document, presetFormatVersion);

    Problems problems;
    reportUnknownKeys(document, {"format", "game", "name", "description", "rules"}, problems);
    const GameDefinition& game = gameOfPreset(document, games, problems);
    Preset preset{.game = game.id,
                  .name = onOneLine(optionalText(document, "name", problems)),
                  .description = optionalText(document, "description", problems),
                  .rules = game.rules.defaults()};
    if (const Json* rules = findMember(document, "rules"))
        readRulesInto(preset.rules, game.rules, *rules, problems);
    validateAfterReading(game.rules, preset.rules, problems);
    refuseIfAny(std::move(problems));
    return preset;
}

std::string writePreset(const Preset& preset, const GameDefinition& game)
{
    Json document{{"format", presetFormatVersion}, {"game", game.id}, {"name", preset.name}};
    if (!preset.description.empty())
        document["description"] = preset.description;
    document["rules"] = rulesToJson(game.rules, preset.rules);
    return prettyJson(document);
}

} // namespace quarters
