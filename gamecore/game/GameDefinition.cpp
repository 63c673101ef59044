#include "gamecore/game/GameDefinition.h"

#include "gamecore/base/Words.h"

#include <algorithm>

namespace quarters {

std::vector<std::string> GameDefinition::buttonKeys() const
{
    std::vector<std::string> keys(buttons.size());
    std::ranges::transform(buttons, keys.begin(), &Button::key);
    return keys;
}

std::vector<std::string> GameDefinition::playerKeys() const
{
    std::vector<std::string> keys(players.size());
    std::ranges::transform(players, keys.begin(), &PlayerKind::key);
    return keys;
}

const Rule* GameDefinition::buttonOption() const
{
    for (const Button& button : buttons) {
        if (!button.option.empty())
            return options.find(button.option);
    }
    return nullptr;
}

const PlayerKind* GameDefinition::findPlayer(std::string_view key) const
{
    static const PlayerKind outside{std::string(outsideKey), phrase("Players", "Own bot")};
    static const PlayerKind solver{std::string(solverKey), phrase("Players", "Solver")};
    if (key == solverKey)
        return &solver;
    if (const auto kind = std::ranges::find(players, key, &PlayerKind::key); kind != players.end())
        return &*kind;
    return botProtocol != nullptr && key == outsideKey ? &outside : nullptr;
}

const PlayerKind& GameDefinition::player(std::string_view key) const
{
    for (const PlayerKind& kind : players) {
        if (sameWord(kind.key, key))
            return kind;
    }
    if (const PlayerKind* kind = findPlayer(key); kind != nullptr && key != solverKey)
        return *kind;
    throw Refusal(phrase("Problems", "%1 has no computer player \"%2\". %3")
                      .arg(title)
                      .arg(excerpt(key))
                      .arg(suggestionFor(key, playerKeys())));
}

const GameDefinition& findGame(const GameList& games, std::string_view id)
{
    std::vector<std::string> ids;
    for (const GameDefinition* game : games) {
        if (sameWord(game->id, id))
            return *game;
        ids.push_back(game->id);
    }
    throw Refusal(
        phrase("Problems", "There is no game \"%1\". %2").arg(excerpt(id)).arg(suggestionFor(id, ids)));
}

const GameDefinition& defaultLanGame(const GameList& games)
{
    const auto found = std::ranges::find_if(games, &GameDefinition::isDefaultForLan);
    return found != games.end() ? **found : *games.front();
}

} // namespace quarters
