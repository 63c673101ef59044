#include "app/formats/CupFormat.h"

#include "app/formats/PresetFormat.h"

namespace quarters {

namespace {

using party::Cup;

constexpr const char* cupType = "quarters-cup";

[[noreturn]] void refuseCup(const std::string& key)
{
    throw Refusal(phrase("Cups", "The cup is damaged: \"%1\" is missing or wrong.").arg(Text::literal(key)));
}

template <typename Value>
Value cupField(const Json& object, const char* key)
try {
    return object.at(key).get<Value>();
} catch (const Json::exception&) {
    refuseCup(key);
}

int cupNumber(const Json& object, const char* key, int least, int most)
{
    if (!object.contains(key) || !object[key].is_number_integer() || object[key] < least
        || object[key] > most)
        refuseCup(key);
    return object[key].get<int>();
}

std::vector<Json> cupList(const Json& object, const char* key, int fewest, int most)
{
    auto items = cupField<std::vector<Json>>(object, key);
    if (std::ssize(items) < fewest || std::ssize(items) > most)
        refuseCup(key);
    return items;
}

Cup::Level cupLevelFrom(const Json& object, const GameList& games)
{
    Preset preset = presetFromJson(object, games);
    const GameDefinition& game = findGame(games, preset.game);
    if (game.format(preset.rules).seats == 0)
        refuseCup("levels");
    return {&game, std::move(preset)};
}

party::Entrant entrantFrom(const Json& object)
{
    const auto color = std::ranges::find(colorKeys, cupField<std::string>(object, "color"));
    if (color == colorKeys.end())
        refuseCup("color");
    if (!object.value("token", Json()).is_number_unsigned()
        || !object.value("key", Json()).is_number_unsigned())
        refuseCup("token");
    return {{cupField<party::Token>(object, "token"), cupNumber(object, "instance", -1, party::maxGuests),
             cupField<party::PersonKey>(object, "key")},
            onOneLine(cupField<std::string>(object, "name")),
            static_cast<Color>(color - colorKeys.begin()),
            cupNumber(object, "team", party::noTeam, party::maxTeams),
            cupField<std::string>(object, "computer")};
}

Cup::Round roundFrom(const Json& object, int entrants)
{
    constexpr int maxPlays = 2 * Cup::maxEntrants;
    Cup::Round round;
    for (const Json& play : cupList(object, "plays", 0, maxPlays)) {
        const std::vector<Json> mark = cupList(play, "mark", 2, 2);
        if (!std::ranges::all_of(mark, &Json::is_number_integer))
            refuseCup("mark");
        round.push_back({cupNumber(play, "entrant", 0, entrants - 1),
                         cupNumber(play, "heat", Cup::Play::missed, maxPlays),
                         cupNumber(play, "team", party::noTeam, maxSeats),
                         {mark[0].get<std::int64_t>(), mark[1].get<std::int64_t>()}});
    }
    return round;
}

} // namespace

Cup readCup(std::string_view text, const GameList& games)
{
    refuseIfLarger(text.size(), maxCupBytes);
    const Json document = parseJson(text);
    if (cupField<std::string>(document, "type") != cupType)
        refuseCup("type");
    checkFormatVersion(document, cupFormatVersion);
    Cup cup{.name = onOneLine(cupField<std::string>(document, "name"))};
    for (const Json& level : cupList(document, "levels", 1, Cup::maxRounds))
        cup.levels.push_back(cupLevelFrom(level, games));
    if (!document.contains("rounds")) // It has never been begun.
        return cup;
    cup.form = cupField<bool>(document, "isKnockOut") ? Cup::Form::KnockOut : Cup::Form::Heats;
    cup.isOver = cupField<bool>(document, "isOver");
    for (const Json& entrant : cupList(document, "entrants", 0, Cup::maxEntrants))
        cup.entrants.push_back(entrantFrom(entrant));
    cup.rounds.clear();
    const int mostRounds
        = cup.form == Cup::Form::KnockOut ? Cup::maxRounds : static_cast<int>(cup.levels.size());
    for (const Json& round : cupList(document, "rounds", 1, mostRounds))
        cup.rounds.push_back(roundFrom(round, static_cast<int>(cup.entrants.size())));
    return cup;
}

std::string writeCup(const Cup& cup)
{
    Json document{{"format", cupFormatVersion}, {"type", cupType},
                  {"name", cup.name},           {"isKnockOut", cup.form == Cup::Form::KnockOut},
                  {"isOver", cup.isOver},       {"entrants", Json::array()}};
    for (const auto& [id, name, color, team, computer] : cup.entrants) {
        document["entrants"].push_back({{"name", name},
                                        {"color", colorKeys.at(static_cast<std::size_t>(color))},
                                        {"team", team},
                                        {"computer", computer},
                                        {"token", id.token},
                                        {"instance", id.instance},
                                        {"key", id.key}});
    }
    for (const Cup::Round& round : cup.rounds) {
        Json plays = Json::array();
        for (const auto& [entrant, heat, team, mark] : round)
            plays.push_back({{"entrant", entrant}, {"heat", heat}, {"team", team}, {"mark", mark}});
        document["rounds"].push_back({{"plays", plays}});
    }
    for (const auto& [game, preset] : cup.levels)
        document["levels"].push_back(presetToJson(preset, *game, RulesWritten::Changed));
    std::string text = compactJson(document) + '\n';
    refuseIfLarger(text.size(), maxCupBytes);
    return text;
}

std::string cupLine(const party::CupTable& table)
{
    Json rows = Json::array();
    for (const party::CupTable::Row& row : table.rows) {
        rows.push_back({{"place", row.place},
                        {"team", row.team == party::noTeam ? Json() : Json(row.team)},
                        {"names", row.names},
                        {"points", row.total()}});
    }
    return compactJson({{"cup", table.name}, {"levels", table.levels}, {"table", rows}});
}

} // namespace quarters
