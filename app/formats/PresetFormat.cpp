#include "app/formats/PresetFormat.h"

#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/LevelImport.h"

#include <algorithm>

namespace quarters {

namespace {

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
    if (const auto imported = importForeign(text, games))
        return {.game = imported->game->id, .rules = imported->rulesOf(0)};

    const Json document = parseJson(text);
    if (!document.is_object())
        throw Refusal(phrase("Files", "This is not a preset: it does not start with {."));
    if (findMember(document, "inputs") != nullptr)
        throw Refusal(phrase("Files", "This is a replay, not a preset."));
    checkFormatVersion(document, presetFormatVersion);

    Problems problems;
    reportUnknownKeys(document, {"format", "game", "name", "description", "author", "hint", "rules"},
                      problems);
    const GameDefinition& game = gameOfPreset(document, games, problems);
    Preset preset{.game = game.id,
                  .name = onOneLine(optionalText(document, "name", problems)),
                  .description = optionalText(document, "description", problems),
                  .rules = game.rules.defaults(),
                  .author = onOneLine(optionalText(document, "author", problems)),
                  .hint = onOneLine(optionalText(document, "hint", problems))};
    if (const Json* rules = findMember(document, "rules"))
        readRulesInto(preset.rules, game.rules, *rules, problems);
    validateAfterReading(game.rules, preset.rules, problems);
    refuseIfAny(std::move(problems));
    return preset;
}

std::string writePreset(const Preset& preset, const GameDefinition& game)
{
    Json document{{"format", presetFormatVersion}, {"game", game.id}, {"name", preset.name}};
    for (const auto& [key, text] :
         {std::pair("description", preset.description), {"author", preset.author}, {"hint", preset.hint}}) {
        if (!text.empty())
            document[key] = text;
    }
    document["rules"] = rulesToJson(game.rules, preset.rules);
    return prettyJson(document);
}

} // namespace quarters
