#include "app/wire/LanPlayer.h"

#include "app/formats/RulesJson.h"

#include <algorithm>

namespace quarters::lan {

void writeGame(ByteWriter& out, const GameDefinition& game)
{
    out.shortText(game.id).number(game.revision, 2);
}

void writeValues(ByteWriter& out, const Schema& schema, const RuleValues& values)
{
    out.longText(compactJson(rulesToJson(schema, values)));
}

void writePlayer(ByteWriter& out, const Player& player)
{
    writeGame(out, *player.game);
    out.shortText(player.name).shortText(player.kind);
    writeValues(out, player.game->options, player.options);
}

const GameDefinition& readGame(ByteReader& in, const GameList& games)
{
    const auto game = std::ranges::find(games, in.shortText(), &GameDefinition::id);
    const auto revision = static_cast<int>(in.number(2));
    if (game == games.end() || (*game)->revision != revision)
        throw Breach(Bye::Reason::OtherVersion);
    return **game;
}

RuleValues readValues(ByteReader& in, const Schema& schema)
{
    const std::string_view json = in.longText();
    try {
        return rulesFromJson(schema, parseJson(json));
    } catch (const Refusal& refusal) {
        throw Breach(Bye::Reason::BadMessage,
                     phrase("Lan", "The other computer sent rules that cannot be played. %1")
                         .arg(refusal.problems().front().withKey()));
    }
}

Player readPlayer(ByteReader& in, const GameList& games)
{
    Player player{.game = &readGame(in, games)};
    player.name = in.shortText();
    player.kind = in.shortText();
    if (!player.kind.empty() && player.game->findPlayer(player.kind) == nullptr)
        throw Breach(Bye::Reason::OtherVersion);
    player.options = readValues(in, player.game->options);
    return player;
}

} // namespace quarters::lan
