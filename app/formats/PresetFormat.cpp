#include "app/formats/PresetFormat.h"

#include "app/formats/FileKind.h"
#include "app/formats/RulesJson.h"
#include "gamecore/base/Words.h"
#include "gamecore/levels/LevelImport.h"
#include "gamecore/rules/Validation.h"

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

/// The editor can hold wrong letters, wrong numbers in a list or a table, and rules that do not go together.
/// It has no way to hold anything else that is out of range.
bool canBeEdited(const Schema& schema, const RuleValues& values)
{
    return std::ranges::all_of(validate({.rules = schema.rules}, values), [&](const Problem& problem) {
        const RuleKind kind = schema.find(problem.key)->kind;
        return kind == RuleKind::Text || kind == RuleKind::Numbers
            || (kind == RuleKind::Table && problem.cell);
    });
}

PresetInProgress inProgressFromJson(const Json& document, const GameList& games)
{
    if (!document.is_object())
        throw Refusal(phrase("Files", "This is not a preset: it does not start with {."));
    checkFormatVersion(document, presetFormatVersion);

    Problems problems;
    reportUnknownKeys(
        document,
        {"format", "game", "name", "description", "author", "hint", "opponents", "goal", "scenery", "rules"},
        problems);
    const GameDefinition& game = gameOfPreset(document, games, problems);
    Preset preset{.game = game.id,
                  .name = onOneLine(optionalText(document, "name", problems)),
                  .description = optionalText(document, "description", problems),
                  .rules = game.rules.defaults(),
                  .author = onOneLine(optionalText(document, "author", problems)),
                  .opponents = opponentsOf(document, game, problems)};
    for (const auto& [key, text] : briefingFields)
        preset.briefing.*text = onOneLine(optionalText(document, key, problems));
    if (const Json* rules = findMember(document, "rules"))
        readRulesInto(preset.rules, game.rules, *rules, problems);
    const bool isRead = problems.empty();
    validateAfterReading(game.rules, preset.rules, problems);
    if (!problems.empty()) {
        if (!isRead || !canBeEdited(game.rules, preset.rules))
            throw Refusal(std::move(problems));
        return {std::move(preset), std::move(problems)};
    }

    const int rivals = std::max(0, game.format(preset.rules).seats - 1);
    if (!preset.opponents.empty() && std::ssize(preset.opponents) != rivals) {
        throw Refusal({{"opponents",
                        phrase("Files", "The list has %1, and these rules have room for %2.")
                            .arg(std::ssize(preset.opponents))
                            .arg(rivals)}});
    }
    return {std::move(preset)};
}

/// A code opens at its first page wherever it is shown, but no level of a collection stands for the rest.
PresetInProgress foreignPreset(const ImportedLevels& levels)
{
    const auto count = static_cast<std::int64_t>(levels.pages.count);
    if (count > 1 && levels.pages.isCollection()) {
        throw Refusal(phrase("Files",
                             "This is a collection of %1 levels. Open it in the window to choose one, or use "
                             "quarters-cli import with --page.")
                          .arg(count));
    }
    PresetInProgress read{.preset = importedPreset(levels, 0, {}), .notes = levels.pages.at(0).notes};
    if (count > 1) {
        read.notes.insert(
            read.notes.begin(),
            phrase("Files", "This is page 1 of %1. Import the code to choose another.").arg(count));
    }
    return read;
}

Preset finished(PresetInProgress work)
{
    refuseIfAny(std::move(work.problems));
    return std::move(work.preset);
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

Preset importedPreset(const ImportedLevels& levels, std::size_t page, const std::string& source)
{
    Preset preset = levels.presetOf(page, source);
    preset.name = onOneLine(preset.name);
    preset.author = onOneLine(preset.author);
    return preset;
}

Preset readPreset(std::string_view text, const GameList& games)
{
    return finished(readPresetInProgress(text, games));
}

PresetInProgress readPresetInProgress(std::string_view text, const GameList& games)
{
    if (const auto imported = importForeign(text, games))
        return foreignPreset(*imported);

    refuseUnlessKind(text, FileKind::Preset);
    return inProgressFromJson(parseJson(text), games);
}

std::vector<std::string> opponentsOf(const Json& document, const GameDefinition& game, Problems& problems)
{
    std::vector<std::string> kinds;
    try {
        // One kind without its brackets is a list too.
        if (const Json* list = findMember(document, "opponents")) {
            for (const Json& kind : *list)
                kinds.push_back(game.player(bareText(kind)).key);
        }
        if (std::ranges::count(kinds, outsideKey) > 0)
            throw Refusal(phrase("Problems", "Only the built-in computer players can be opponents."));
    } catch (const Refusal& refusal) {
        problems.push_back({"opponents", refusal.problems().front().message});
    }
    return kinds;
}

Preset presetFromJson(const Json& document, const GameList& games)
{
    return finished(inProgressFromJson(document, games));
}

Json presetToJson(const Preset& preset, const GameDefinition& game, RulesWritten which)
{
    Json document{{"format", presetFormatVersion}, {"game", game.id}, {"name", preset.name}};
    const auto write = [&](const char* key, const std::string& text) {
        if (!text.empty())
            document[key] = text;
    };
    write("description", preset.description);
    write("author", preset.author);
    for (const auto& [key, text] : briefingFields)
        write(key, preset.briefing.*text);
    if (!preset.opponents.empty())
        document["opponents"] = preset.opponents;
    Json& rules = document["rules"] = rulesToJson(game.rules, preset.rules);
    for (const Rule& rule : game.rules.rules) {
        if (which == RulesWritten::Changed && preset.rules.at(rule.key) == rule.defaultValue)
            rules.erase(rule.key);
    }
    return document;
}

std::string writePreset(const Preset& preset, const GameDefinition& game)
{
    return prettyJson(presetToJson(preset, game, RulesWritten::All));
}

std::string writeBriefPreset(const Preset& preset, const GameDefinition& game)
{
    return compactJson(presetToJson(preset, game, RulesWritten::Changed));
}

} // namespace quarters
