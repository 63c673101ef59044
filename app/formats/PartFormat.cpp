#include "app/formats/PartFormat.h"

#include "app/formats/RulesJson.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

namespace {

/// The items of a list that may be left out.
const Json& itemsOfPart(const Json& object, std::string_view key)
{
    static const Json none = Json::array();
    const Json* list = findMember(object, key);
    return list != nullptr ? *list : none;
}

std::vector<std::string> wordsOfPart(const Json& object, std::string_view key)
{
    std::vector<std::string> words;
    for (const Json& word : itemsOfPart(object, key))
        words.push_back(bareText(word));
    return words;
}

/// Only the rules that the object names. They are no whole level, so each is checked by itself.
RuleValues rulesOfPart(const Json& object, const Schema& schema, Problems& problems)
{
    const Json* given = findMember(object, "rules");
    if (given == nullptr)
        return {};
    RuleValues values = schema.defaults();
    readRulesInto(values, schema, *given, problems);
    std::ranges::move(problemsOfEachRule(schema, values), std::back_inserter(problems));
    std::erase_if(values, [given](const auto& entry) { return findMember(*given, entry.first) == nullptr; });
    return values;
}

ThingLook pictureOfPart(const Json& object, Problems& problems)
{
    const std::string key = optionalText(object, "picture", problems);
    const auto found = std::ranges::find(namedPictures, key, &NamedPicture::key);
    if (found == namedPictures.end()) {
        problems.push_back({"picture", phrase("Files", "There is no picture of that name.")});
        return {};
    }
    return {.picture = static_cast<Picture>(found - namedPictures.begin()), .color = found->usualColor};
}

ReadyPart partFromJson(const Json& object, const Schema& schema)
{
    Problems problems;
    reportUnknownKeys(object,
                      {"format", "id", "name", "description", "picture", "versions", "games", "rules",
                       "paint", "note", "with", "another", "colors", "rings", "stage", "withoutGoal"},
                      problems);
    const auto textOf
        = [&](const Json& owner, const char* key) { return optionalText(owner, key, problems); };
    ReadyPart part{.id = textOf(object, "id"),
                   .name = textOf(object, "name"),
                   .description = textOf(object, "description"),
                   .picture = pictureOfPart(object, problems),
                   .rules = rulesOfPart(object, schema, problems),
                   .note = textOf(object, "note"),
                   .another = textOf(object, "another"),
                   .colors = wordsOfPart(object, "colors"),
                   .withoutGoal = textOf(object, "withoutGoal")};
    for (const Json& stroke : itemsOfPart(object, "paint"))
        part.strokes.push_back({textOf(stroke, "kind"), textOf(stroke, "prompt")});
    for (const Json& pairing : itemsOfPart(object, "with")) {
        part.pairings.push_back(
            {textOf(pairing, "part"), rulesOfPart(pairing, schema, problems), textOf(pairing, "note")});
    }
    if (const Json* rings = findMember(object, "rings"))
        part.rings = std::get<int>(ruleFromJson(Rule(), *rings));
    if (findMember(object, "stage") != nullptr)
        part.stage = wordsOfPart(object, "stage");
    refuseIfAny(std::move(problems));
    return part;
}

} // namespace

std::optional<ReadyPart> readPart(std::string_view text, const GameDefinition& game)
{
    Json document = parseJson(text);
    checkFormatVersion(document, partFormatVersion);
    for (const Json& version : Json(itemsOfPart(document, "versions"))) {
        if (std::ranges::count(wordsOfPart(version, "games"), game.id) > 0) {
            document.update(version);
            return partFromJson(document, game.rules);
        }
    }
    return std::nullopt;
}

} // namespace quarters
