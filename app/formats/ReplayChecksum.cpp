#include "app/formats/ReplayChecksum.h"

#include "gamecore/base/Hash.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

/// Those keys first, in that order.
void orderKeys(Json& object, const std::vector<std::string>& keys)
{
    if (!object.is_object())
        return;
    Json ordered = Json::object();
    for (const std::string& key : keys) {
        if (object.contains(key))
            ordered[key] = std::move(object[key]);
    }
    for (const auto& item : object.items()) {
        if (!ordered.contains(item.key()))
            ordered[item.key()] = std::move(item.value());
    }
    object = std::move(ordered);
}

/// Stored checksums depend on this order. A game may gain rules anywhere in its list, but none may move.
void orderRules(Json& owner, const std::string& key, const Schema& schema)
{
    if (!owner.contains(key))
        return;
    Json& values = owner[key];
    orderKeys(values, keysOf(schema.rules));
    for (const Rule& rule : schema.rules) {
        if (!values.contains(rule.key))
            continue;
        for (Json& row : values[rule.key])
            orderKeys(row, keysOf(rule.columns));
    }
}

void dropNeedlessDecimals(Json& value)
{
    constexpr double exactUpTo = 9e15;
    if (value.is_structured()) {
        for (Json& item : value)
            dropNeedlessDecimals(item);
    } else if (value.is_number_float()) {
        if (const double number = value; std::abs(number) < exactUpTo && number == std::trunc(number))
            value = static_cast<std::int64_t>(number);
    }
}

} // namespace

std::string checksumOf(Json replay)
{
    replay.erase("checksum");
    return toHex(Hash().add(compactJson(replay)).value());
}

Json asWritten(const Json& replay, const GameList& games)
{
    Json written = replay;
    dropNeedlessDecimals(written);
    orderKeys(written,
              {"format", "type", "game", "revision", "preset", "origin", "seed", "seats", "rules", "ticks",
               "inputs", "hashes", "finalHash", "hint", "goal", "scenery", "playedAt"});
    const auto game = std::ranges::find(games, bareText(written.value("game", Json())), &GameDefinition::id);
    if (game == games.end() || !written.contains("seats"))
        return written;
    orderRules(written, "rules", (*game)->rules);
    for (Json& seat : written["seats"]) {
        orderKeys(seat, {"player", "options", "name", "resigned"});
        orderRules(seat, "options", (*game)->options);
    }
    return written;
}

} // namespace quarters
