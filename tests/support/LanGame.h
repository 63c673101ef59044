// The game and the players with which the LAN code is tested.
#pragma once

#include "gamecore/Catalog.h"
#include "gamecore/match/LockstepSession.h"
#include "gamecore/party/Visit.h"
#include "tests/support/Matches.h"

namespace quarters::test {

inline const GameDefinition& lanGame()
{
    return findGame(catalog(), "blockade");
}

inline lan::Player lanPlayer(const std::string& name)
{
    return {&lanGame(), name, {}, lanGame().options.defaults()};
}

/// That many people, who are called by that name.
inline party::Visit::Introduction peopleCalled(const std::string& name, int count = 1)
{
    return [=](const GameDefinition& game) {
        return party::Wish{.name = name,
                           .people
                           = std::vector(count, lan::Player{&game, name, {}, game.options.defaults()})};
    };
}

inline lan::Offer lanOffer(const std::vector<std::string>& changes = {})
{
    return {lanPlayer("Host"), "Trial", setupOf(lanGame(), changes).rules};
}

/// The place of a button in the game's list.
inline int lanButton(const std::string& key)
{
    const auto keys = lanGame().buttonKeys();
    return static_cast<int>(std::ranges::find(keys, key) - keys.begin());
}

} // namespace quarters::test
